// The names, flags and help of the commands for deck files.
import type { Command } from 'commander';
import { notEmpty } from './arguments.ts';
import { DECK, examples, finish } from './command.ts';

export function addDeckCommands(program: Command): void {
  const deck = program
    .command('deck')
    .description('check and convert deck files, and list the bundled decks')
    .addHelpText('after', examples('deck list', 'deck check my-deck.cod', 'deck convert my-deck.dek --to arena'));
  deck
    .command('list')
    .description('list the bundled decks')
    .addHelpText('after', examples('deck list', 'deck list --json'))
    .action((_: unknown, command: Command) => finish(command, async () => (await import('./deck-list.ts')).deckList()));
  deck
    .command('check')
    .description("read any tool's deck file, and exit 1 if a card is unknown or the deck is illegal")
    .argument('<file>', DECK)
    .option('--format <name>', 'such as casual, modern or commander', notEmpty)
    .addHelpText('after', examples('deck check my-deck.txt', 'deck check my-deck.cod --format commander --json'))
    .action((file: string, flags: { format?: string }, command: Command) =>
      finish(command, async (globals) => (await import('./deck-check.ts')).deckCheck(file, flags.format, globals)),
    );
  deck
    .command('convert')
    .description("print a deck in another tool's format")
    .argument('<file>', DECK)
    .requiredOption('--to <format>', 'arena, mtgo, dek, cockatrice or forge', notEmpty)
    .addHelpText(
      'after',
      examples('deck convert my-deck.dek --to arena', 'deck convert skyward --to forge > skyward.dck'),
    )
    .action((file: string, flags: { to: string }, command: Command) =>
      finish(command, async (globals) => (await import('./deck-convert.ts')).deckConvert(file, flags.to, globals)),
    );
}
