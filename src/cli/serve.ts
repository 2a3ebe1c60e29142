import { join } from 'node:path';
import { type RunningServer, startServer } from '../server/index.ts';
import { parseLimits } from '../server/limit-settings.ts';
import { type Line, styled } from '../terminal/ink.ts';
import type { Globals, Report } from './output.ts';
import { homeFolder, userCatalog } from './user-catalog.ts';

export interface ServeFlags {
  readonly port?: number;
  readonly host: string;
  readonly db?: string;
  readonly publicUrl?: string;
  readonly trustProxy?: readonly string[];
  readonly limit?: readonly string[];
  readonly botDelay: number;
}

function reachLine({ reach, linkBase }: RunningServer): Line {
  if (linkBase === null)
    return styled('dim', 'Only this machine can reach it. For your home network, add --host 0.0.0.0.');
  return [reach === 'public' ? 'Links start with ' : 'On your network: ', styled('bold', linkBase)];
}

/** A second signal finds no listener, and so ends the process at once. */
export function closeOnSignal(server: RunningServer): void {
  const signals = ['SIGINT', 'SIGTERM'] as const;
  const stop = (): void => {
    for (const signal of signals) process.off(signal, stop);
    void server.close();
  };
  for (const signal of signals) process.on(signal, stop);
}

/** Reports once it is listening. The server keeps the process alive. */
export async function serve(flags: ServeFlags, globals: Globals): Promise<Report> {
  const { host, publicUrl, trustProxy, db = join(homeFolder(), 'manafold.db') } = flags;
  const limits = parseLimits(flags.limit ?? []);
  const catalog = await userCatalog(globals);
  const server = await startServer({
    port: flags.port,
    host,
    db,
    publicUrl,
    trustProxy,
    limits,
    catalog,
    botDelayMs: flags.botDelay,
  });
  closeOnSignal(server);
  const { url, port, reach, linkBase } = server;
  return {
    json: { url, port, reach, linkBase, db },
    lines: [
      ['Manafold is ready. Open ', styled('bold', url)],
      reachLine(server),
      styled('dim', `Games are kept in ${db}. Ctrl+C stops the server.`),
    ],
  };
}
