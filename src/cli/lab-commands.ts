// The names, flags and help of the deck lab's commands.
import type { Command } from 'commander';
import { logLevelOption, notEmpty, portNumber, repeated, threadCount, wholeNumber } from './arguments.ts';
import { DECK, examples, finish, onWorkersOption, threadsOption } from './command.ts';
import type { LabFlags } from './lab.ts';
import type { WorkerFlags } from './worker.ts';

const MOST_LAB_GAMES = 100_000;

function addLab(program: Command): void {
  program
    .command('lab')
    .description('have bots test a deck against a field, and compare it with a card swapped')
    .argument('<deck>', DECK)
    .option('--against <decks...>', 'the field (default: the other bundled decks of the format)')
    .option('--swap <OLD=NEW>', 'compare on the same seeds; "2 OLD=NEW" swaps two copies (repeatable)', repeated)
    .option('--games <n>', 'how many, against the whole field', wholeNumber(1, MOST_LAB_GAMES), 1000)
    .option('--seed <seed>', 'any text; the same seed gives the same games', notEmpty, '1')
    .option('--bot <name>', 'plays both seats: random, novice, heuristic or search', 'heuristic')
    .option('--format <name>', 'each deck must be legal in it (default: casual, or commander if the deck has one)')
    .addOption(threadsOption())
    .addOption(onWorkersOption())
    .option('--csv [table]', 'print one table as CSV: matchups (the default), cards, games or swap')
    .option('--replay <game>', 'play only the game of this number, and print its log', wholeNumber(1, MOST_LAB_GAMES))
    .option('--swapped', 'replay the game with the swap')
    .addHelpText(
      'after',
      `${examples(
        'lab skyward',
        'lab my-deck.txt --against stampede spellfire --games 4000',
        'lab my-deck.txt --swap "2 Island=Plains"',
        'lab my-deck.txt --csv cards > cards.csv',
        'lab my-deck.txt --replay 17',
      )}\n\nThe numbers describe bot play. Ctrl+C stops, and prints the result so far.`,
    )
    .action((deck: string, flags: LabFlags, command: Command) =>
      finish(command, async (globals) => (await import('./lab.ts')).lab(deck, flags, globals)),
    );
}

function addWorker(program: Command): void {
  program
    .command('worker')
    .description('play the games of lab and balance runs, for all who share a PostgreSQL database')
    .option('--db <url>', 'a postgres:// URL (default: MANAFOLD_DB)', notEmpty)
    .option('--processes <n>', 'how many games at a time (default: one for each core)', threadCount)
    .addOption(logLevelOption())
    .option('--metrics-port <n>', 'serve /metrics for Prometheus, /healthz and /readyz on this port', portNumber)
    .option('--metrics-host <address>', 'where that port listens (default: 127.0.0.1)', notEmpty)
    .addHelpText('after', examples('worker --db postgres://manafold@db.example.org/manafold', 'worker --processes 4'))
    .action((flags: WorkerFlags, command: Command) =>
      finish(command, async () => (await import('./worker.ts')).worker(flags)),
    );
}

export function addLabCommands(program: Command): void {
  addLab(program);
  addWorker(program);
}
