// The names, flags and help of the commands that play games.
import type { Command } from 'commander';
import { notEmpty, repeated, threadCount, wholeNumber } from './arguments.ts';
import { DECK, examples, finish } from './command.ts';
import type { PlayFlags } from './play.ts';
import type { SimFlags } from './sim.ts';

const MOST_GAMES = 1_000_000_000;
const LONGEST_THOUGHT_SECONDS = 86_400;

function addPlay(program: Command): void {
  program
    .command('play')
    .description('play a game against a bot, in the terminal')
    .argument('[deck]', `${DECK} (default: a bundled deck, chosen by the seed)`)
    .option('--vs <deck>', "the bot's deck (default: another bundled deck)")
    .option('--format <name>', 'such as casual, modern or commander; each deck must be legal in it')
    .option('--bot <name>', 'random, novice, heuristic or search', 'heuristic')
    .option('--seed <seed>', 'any text; it fixes the deal (default: at random)', notEmpty)
    .addHelpText('after', examples('play', 'play skyward --vs stampede', 'play my-deck.txt --bot random --seed 7'))
    .action((deck: string | undefined, flags: PlayFlags, command: Command) =>
      finish(command, async (globals) => (await import('./play.ts')).play(deck, flags, globals)),
    );
}

function addSim(program: Command): void {
  program
    .command('sim')
    .description('have bots play many games, and count the results')
    .argument('<decks...>', `2 to 8, one for each seat: ${DECK}`)
    .option('--games <n>', 'how many games', wholeNumber(1, MOST_GAMES), 100)
    .option('--seed <seed>', 'any text; the same seed gives the same games', notEmpty, '1')
    .option('--bots <names>', 'random, novice, heuristic or search: one for all seats, or one for each', 'heuristic')
    .option('--format <name>', 'such as casual, modern or commander; each deck must be legal in it')
    .option('--threads <n>', 'how many threads play', threadCount, 1)
    .option('--check', "verify the engine's invariants after every answer")
    .option(
      '--agent <command>',
      'a program that plays by JSON Lines: in the first seat, or where --bots says "agent"',
      repeated,
    )
    .option(
      '--agent-timeout <seconds>',
      'for each of its decisions (default: 30)',
      wholeNumber(1, LONGEST_THOUGHT_SECONDS),
    )
    .addHelpText(
      'after',
      examples(
        'sim skyward stampede',
        'sim my-deck.txt spellfire --games 2000 --threads 4 --json',
        'sim skyward skyward --bots heuristic,random --check',
        'sim skyward stampede --agent "python3 examples/agent.py"',
      ),
    )
    .action((decks: string[], flags: SimFlags, command: Command) =>
      finish(command, async (globals) => (await import('./sim.ts')).sim(decks, flags, globals)),
    );
}

export function addGameCommands(program: Command): void {
  addPlay(program);
  addSim(program);
}
