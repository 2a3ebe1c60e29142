import { type RunningServer, startServer } from '../server/index.ts';
import { parseLimits } from '../server/limit-settings.ts';
import { nameOfDatabase } from '../server/store/open.ts';
import { type Line, styled } from '../terminal/ink.ts';
import { chosenDatabase, type RetentionFlags, retentionIn } from './database.ts';
import type { Globals, Report } from './output.ts';
import { closeOnSignal, type LogFlags, type MetricsFlags, metricsAddressIn, processLog } from './service.ts';
import { tuneRuntime } from './tune-runtime.ts';
import { userCatalog } from './user-catalog.ts';

export interface ServeFlags extends LogFlags, MetricsFlags, RetentionFlags {
  readonly port?: number;
  readonly host: string;
  readonly db?: string;
  readonly publicUrl?: string;
  readonly trustProxy?: readonly string[];
  readonly limit?: readonly string[];
  readonly labGames: boolean;
  readonly botDelay?: number;
  readonly drain?: number;
}

function reachLine({ reach, linkBase }: RunningServer): Line {
  if (linkBase === null)
    return styled('dim', 'Only this machine can reach it. For your home network, add --host 0.0.0.0.');
  return [reach === 'public' ? 'Links start with ' : 'On your network: ', styled('bold', linkBase)];
}

/** Reports once it is listening. The server keeps the process alive. */
export async function serve(flags: ServeFlags, globals: Globals): Promise<Report> {
  const { host, publicUrl, trustProxy, drain = 0 } = flags;
  const db = chosenDatabase(flags.db);
  const log = processLog(flags);
  tuneRuntime();
  const limits = parseLimits(flags.limit ?? []);
  const catalog = await userCatalog(globals);
  const server = await startServer({
    port: flags.port,
    host,
    db,
    publicUrl,
    trustProxy,
    secret: process.env.MANAFOLD_SECRET,
    limits,
    retention: retentionIn(flags),
    catalog,
    playsLab: flags.labGames,
    botDelayMs: flags.botDelay,
    log,
    metrics: metricsAddressIn(flags),
    drainMs: drain * 1000,
  });
  closeOnSignal(server);
  const { url, port, reach, linkBase, metricsPort } = server;
  return {
    json: { url, port, reach, linkBase, metricsPort, db: nameOfDatabase(db) },
    lines: [
      ['Manafold is ready. Open ', styled('bold', url)],
      reachLine(server),
      styled('dim', `Games are kept in ${nameOfDatabase(db)}. Ctrl+C stops the server.`),
    ],
  };
}
