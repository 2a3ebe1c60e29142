// The names, flags and help of the commands for custom sets.
import type { Command } from 'commander';
import { notEmpty, wholeNumber } from './arguments.ts';
import { examples, finish, onWorkersOption, threadsOption } from './command.ts';
import type { BalanceFlags } from './set-balance.ts';

const MOST_DRAFTS = 10_000;

export function addSetCommands(program: Command): void {
  const help = examples(
    'set import my-set.csv',
    'set import my-set.xml --out my-cards/',
    'set import my-set.csv --out my-set.json',
  );
  const balanceHelp = examples(
    'set balance my-set.csv',
    'set balance fdn --drafts 200 --seed second',
    'set balance my-set.json --csv cards > cards.csv',
  );
  const set = program
    .command('set')
    .description('custom sets')
    .addHelpText('after', examples('set import my-set.csv', 'set balance my-set.csv'));
  set
    .command('import')
    .description('read a set into definitions, report on each card, and exit 1 if any is refused')
    .argument('<file>', "a spreadsheet (CSV), card text, Cockatrice's set XML, or a set's JSON")
    .option('--out <path>', "a folder, for --cards; or a .json file, for the set's JSON", notEmpty)
    .addHelpText('after', help)
    .action((file: string, flags: { out?: string }, command: Command) =>
      finish(command, async (globals) => (await import('./set-import.ts')).setImport(file, flags.out, globals)),
    );
  set
    .command('balance')
    .description('have bots draft and play a set, and report colors and cards by win rate')
    .argument('<set>', 'a file that "set import" reads, or the code of a bundled set')
    .option('--drafts <n>', 'how many, each of 8 bots and 16 games', wholeNumber(1, MOST_DRAFTS), 50)
    .option('--seed <seed>', 'any text; the same seed gives the same drafts and games', notEmpty, '1')
    .addOption(threadsOption())
    .addOption(onWorkersOption())
    .option('--csv [table]', 'print one table as CSV: cards (the default), colors or stopped')
    .addHelpText(
      'after',
      `${balanceHelp}\n\nThe numbers describe bot play. Ctrl+C stops, and prints the result so far.`,
    )
    .action((named: string, flags: BalanceFlags, command: Command) =>
      finish(command, async (globals) => (await import('./set-balance.ts')).setBalance(named, flags, globals)),
    );
}
