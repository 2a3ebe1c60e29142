// The `manafold serve` processes of a run.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';

export const LEASE_MS = 2000;
/** Shorter waits than a real server's, and room for a single address that plays every seat. */
const LIMITS = {
  beatMs: 400,
  leaseMs: LEASE_MS,
  pingMs: 2500,
  readsPerMinute: 100_000,
  postsPerMinute: 100_000,
  chatsPerSecond: 100,
  workMsPerSecond: 1000,
};
const BOT_DELAY_MS = 40;

export interface Node {
  readonly port: number;
  readonly process: ChildProcess;
}

export class Nodes {
  readonly running: Node[] = [];
  readonly #command: string[];
  readonly #folder: string;
  readonly #onCrash: (what: string) => void;
  readonly #children = new Set<ChildProcess>();

  /** `main` is the command's script. What the nodes write goes to nodes.log in `folder`. */
  constructor(main: string, db: string, folder: string, onCrash: (what: string) => void) {
    const limits = Object.entries(LIMITS).flatMap(([name, value]) => ['--limit', `${name}=${value}`]);
    this.#command = [main, 'serve', '--db', db, '--port', '0', '--bot-delay', `${BOT_DELAY_MS}ms`, ...limits];
    this.#folder = folder;
    this.#onCrash = onCrash;
    process.once('exit', () => {
      for (const child of this.#children) child.kill('SIGKILL');
    });
  }

  async start(): Promise<void> {
    const env = { ...process.env, MANAFOLD_HOME: this.#folder, NO_COLOR: '1' };
    const child = spawn(process.execPath, this.#command, { env, stdio: ['ignore', 'pipe', 'pipe'] });
    this.#children.add(child);
    child.stderr.on('data', (chunk) => appendFileSync(join(this.#folder, 'nodes.log'), `[${child.pid}] ${chunk}`));
    child.on('exit', (code, signal) => {
      if (this.#children.delete(child)) this.#onCrash(`node ${child.pid} ended by itself, with ${signal ?? code}`);
    });
    const port = await new Promise<number>((resolve) => {
      let printed = '';
      child.stdout.on('data', (chunk) => {
        printed += chunk;
        const [, found] = printed.match(/http:\S+:(\d+)\S*\s/) ?? [];
        if (found !== undefined) resolve(Number(found));
      });
    });
    this.running.push({ port, process: child });
  }

  /** The signal is sent before this returns. */
  async kill({ process: child }: Pick<Node, 'process'>): Promise<void> {
    if (!this.#children.delete(child)) return;
    child.kill('SIGKILL');
    const index = this.running.findIndex((node) => node.process === child);
    if (index >= 0) this.running.splice(index, 1);
    await once(child, 'exit');
  }

  async killAll(): Promise<void> {
    await Promise.all([...this.#children].map((child) => this.kill({ process: child })));
  }
}
