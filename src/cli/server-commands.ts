// The names, flags and help of the commands that run a server and look after its database.
import { type Command, Option } from 'commander';
import { logLevelOption, notEmpty, portNumber, repeated, timeIn } from './arguments.ts';
import type { BackupFlags } from './backup.ts';
import { examples, finish } from './command.ts';
import type { PruneFlags } from './prune.ts';
import type { ServeFlags } from './serve.ts';

const LONGEST_DELAY_MS = 60_000;
const LONGEST_DRAIN_SECONDS = 600;
const LONGEST_RETENTION_DAYS = 36_500;
const DATABASE = 'a SQLite file or a postgres:// URL (default: MANAFOLD_DB, or manafold.db in the data folder)';

function keepOption(what: 'finished' | 'abandoned'): Option {
  const which = what === 'finished' ? 'finished' : 'unfinished';
  const help = `delete ${which} tables and events so long after their last change, as in 30d (default: never)`;
  return new Option(`--keep-${what} <time>`, help).argParser(timeIn('d', 1, LONGEST_RETENTION_DAYS));
}

function addServe(program: Command): void {
  program
    .command('serve')
    .description('run the server and the browser client')
    .option('--port <n>', '0 for any (default: the first that is free from 4747 up)', portNumber)
    .option('--host <address>', 'where to listen; 0.0.0.0 opens it to your network', notEmpty, '127.0.0.1')
    .option('--db <path-or-url>', DATABASE, notEmpty)
    .option('--public-url <url>', 'the address that others use, behind a proxy or a tunnel', notEmpty)
    .option('--trust-proxy <addresses>', 'proxies whose X-Forwarded-For is believed, as in 10.0.0.0/24', repeated)
    .option('--limit <name=value>', 'change a limit, as in onlookers=500; may be repeated', repeated)
    .option('--no-lab-games', "leave the lab's games to workers and other nodes (PostgreSQL only)")
    .option(
      '--bot-delay <time>',
      'how long each play stays on show (default: 700ms)',
      timeIn('ms', 0, LONGEST_DELAY_MS),
    )
    .addOption(logLevelOption())
    .option('--metrics-port <n>', 'serve Prometheus metrics at /metrics on this port', portNumber)
    .option('--metrics-host <address>', 'where that port listens (default: 127.0.0.1)', notEmpty)
    .option(
      '--drain <time>',
      'how long to go on serving, unready, when told to stop, as in 5s',
      timeIn('s', 0, LONGEST_DRAIN_SECONDS),
    )
    .addOption(keepOption('finished'))
    .addOption(keepOption('abandoned'))
    .addHelpText(
      'after',
      examples('serve', 'serve --host 0.0.0.0', 'serve --port 8080 --public-url https://magic.example.org'),
    )
    .action((flags: ServeFlags, command: Command) =>
      finish(command, async (globals) => (await import('./serve.ts')).serve(flags, globals)),
    );
}

function addBackup(program: Command): void {
  program
    .command('backup')
    .description("copy a server's SQLite database, even while it runs")
    .argument('<file>', 'the copy, which must not exist yet', notEmpty)
    .option('--db <path>', 'the SQLite file (default: MANAFOLD_DB, or manafold.db in the data folder)', notEmpty)
    .addHelpText('after', examples('backup manafold-monday.db'))
    .action((file: string, flags: BackupFlags, command: Command) =>
      finish(command, async () => (await import('./backup.ts')).backup(file, flags)),
    );
}

function addPrune(program: Command): void {
  program
    .command('prune')
    .description("delete old tables and events from a server's database, even while it runs")
    .option('--db <path-or-url>', DATABASE, notEmpty)
    .addOption(keepOption('finished'))
    .addOption(keepOption('abandoned'))
    .option('--dry-run', 'count what would go, and delete nothing')
    .addHelpText('after', examples('prune --keep-finished 365d --keep-abandoned 30d --dry-run'))
    .action((flags: PruneFlags, command: Command) =>
      finish(command, async () => (await import('./prune.ts')).pruneDatabase(flags)),
    );
}

export function addServerCommands(program: Command): void {
  addServe(program);
  addBackup(program);
  addPrune(program);
}
