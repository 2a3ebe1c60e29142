// What the players and the faults of one run share.
import { EventEmitter } from 'node:events';
import { createWriteStream, type WriteStream } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { openBalancer } from './balancer.ts';
import type { Chance } from './chance.ts';
import type { Line, Ticket } from './line.ts';
import { Oracle } from './oracle.ts';

const LONGEST_THOUGHT_MS = 400;
const HTTP = { patienceMs: 5000, retryMs: 250 };

export class Scene {
  readonly oracle = new Oracle();
  readonly balancer: Awaited<ReturnType<typeof openBalancer>>;
  /** Tells of each `request` and `ack`, with its line. */
  readonly traffic = new EventEmitter();
  readonly lines = new Set<Line>();
  /** Every seat that has been played. */
  readonly tickets: Ticket[] = [];
  readonly counts: Record<string, number> = {};
  readonly trace: WriteStream;
  /** The faults are over: no game is begun, and nobody stops to think. */
  isClosing = false;
  #requests = 0;

  constructor(balancer: Scene['balancer'], folder: string) {
    this.balancer = balancer;
    this.trace = createWriteStream(join(folder, 'trace.log'));
  }

  count(what: string, more = 1): void {
    this.counts[what] = (this.counts[what] ?? 0) + more;
  }

  note(line: Line | null, what: string, detail: unknown = ''): void {
    const who = line ? `${line.ticket.place} ${line.ticket.token.slice(0, 4)} on ${line.node}` : '==';
    this.trace.write(`${new Date().toISOString()} ${who} ${what} ${JSON.stringify(detail)}\n`);
  }

  named<Body>(body: Body): Body & { id: string } {
    return { ...body, id: `r${++this.#requests}` };
  }

  async think(chance: Chance): Promise<void> {
    const ms = chance.below(LONGEST_THOUGHT_MS);
    if (!this.isClosing) await sleep(ms);
  }

  /** Gets, or posts `body`, until a node answers. */
  async http(path: string, body?: object) {
    const post = body && { method: 'POST', body: JSON.stringify(body) };
    const headers = { 'content-type': 'application/json', connection: 'close' };
    for (let attempt = 1; ; attempt++) {
      const signal = AbortSignal.timeout(attempt * HTTP.patienceMs);
      const reply = await fetch(this.balancer.url + path, { ...post, headers, signal })
        .then(async (response) => ({ status: response.status, json: await response.json() }))
        .catch(() => null);
      if (reply !== null && reply.status < 400) return reply.json;
      if (reply !== null && reply.status < 500) throw new Error(`${path} gave ${JSON.stringify(reply)}`);
      await sleep(HTTP.retryMs);
    }
  }
}
