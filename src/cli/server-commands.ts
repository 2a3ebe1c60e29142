// The names, flags and help of the commands that run a server and look after its database.
import type { Command } from 'commander';
import { notEmpty, portNumber, repeated, wholeNumber } from './arguments.ts';
import { examples, finish } from './command.ts';
import type { ServeFlags } from './serve.ts';

const LONGEST_DELAY_MS = 60_000;

function addServe(program: Command): void {
  program
    .command('serve')
    .description('run the server and the browser client')
    .option('--port <n>', '0 for any (default: the first that is free from 4747 up)', portNumber)
    .option('--host <address>', 'where to listen; 0.0.0.0 opens it to your network', notEmpty, '127.0.0.1')
    .option('--db <path>', 'the SQLite file (default: manafold.db in the data folder)', notEmpty)
    .option('--public-url <url>', 'the address that others use, behind a proxy or a tunnel', notEmpty)
    .option('--trust-proxy <addresses>', 'proxies whose X-Forwarded-For is believed, as in 10.0.0.0/24', repeated)
    .option('--limit <name=value>', 'change a limit, as in onlookers=500; may be repeated', repeated)
    .option('--bot-delay <ms>', 'how long each play stays on show', wholeNumber(0, LONGEST_DELAY_MS), 700)
    .addHelpText(
      'after',
      examples('serve', 'serve --host 0.0.0.0', 'serve --port 8080 --public-url https://magic.example.org'),
    )
    .action((flags: ServeFlags, command: Command) =>
      finish(command, async (globals) => (await import('./serve.ts')).serve(flags, globals)),
    );
}

export function addServerCommands(program: Command): void {
  addServe(program);
}
