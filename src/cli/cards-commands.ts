// The names, flags and help of the commands for cards.
import type { Command } from 'commander';
import { notEmpty, repeated, threadCount } from './arguments.ts';
import type { ImportFlags } from './cards-import.ts';
import type { WriteFlags } from './cards-write.ts';
import { examples, finish } from './command.ts';

export function addCardsCommands(program: Command): void {
  const cards = program
    .command('cards')
    .description('show, import, validate and audit card definitions')
    .addHelpText(
      'after',
      examples('cards show forest', 'cards import --download', 'cards validate my-cards/', 'cards audit m19.json'),
    );
  cards
    .command('show')
    .description('show a card, with the rules text generated from its definition')
    .argument('<name...>', 'case, accents and punctuation do not matter')
    .addHelpText('after', examples('cards show forest', 'cards show "My Card" --cards my-cards/ --json'))
    .action((words: string[], _: unknown, command: Command) =>
      finish(command, async (globals) => (await import('./cards-show.ts')).cardsShow(words.join(' '), globals)),
    );
  cards
    .command('write')
    .description('turn cards in Magic English into definitions, and exit 1 if any cannot be read')
    .argument('[files...]', 'plain text: for each card a name and cost, a type line, rules text, and power/toughness')
    .option('--name <name>', 'in place of a file: the name of one card')
    .option('--cost <mana>', 'such as 2WW')
    .option('--type <line>', 'such as "Creature - Elf Druid"')
    .option('--text <paragraph>', 'rules text, with ~ for the name; repeat it for each ability', repeated)
    .option('--pt <power/toughness>', 'such as 2/3')
    .option('--loyalty <n>', "a planeswalker's")
    .option('--new-types <list>', 'creature types of your own that only the rules text names')
    .option('--out <dir>', 'write a file for each card to this folder, for --cards', notEmpty)
    .option('--force', 'replace files in that folder')
    .addHelpText(
      'after',
      examples(
        'cards write --name Zap --cost R --type Instant --text "~ deals 2 damage to any target."',
        'cards write my-set.txt --out my-cards/',
      ),
    )
    .action((files: string[], flags: WriteFlags, command: Command) =>
      finish(command, async (globals) => (await import('./cards-write.ts')).cardsWrite(files, flags, globals)),
    );
  cards
    .command('import')
    .description('read real cards into definitions, which every command then uses')
    .argument('[files...]', 'Scryfall (array or JSON Lines) or MTGJSON files, gzipped or not')
    .option('--download', "fetch Scryfall's bulk file of Oracle cards")
    .option('--out <dir>', 'write to this folder, for --cards, and not to the data folder', notEmpty)
    .option('--report', 'rank what blocks the refused cards')
    .option('--dry-run', 'read the cards, and write nothing')
    .option('--threads <n>', 'how many threads read (default: one for each core, up to 4)', threadCount)
    .addHelpText(
      'after',
      examples(
        'cards import --download',
        'cards import AllPrintings.json.gz',
        'cards import my-set.json --out my-cards/',
        'cards import oracle-cards.json --report --dry-run',
      ),
    )
    .action((files: string[], flags: ImportFlags, command: Command) =>
      finish(command, async () => (await import('./cards-import.ts')).cardsImport(files, flags)),
    );
  cards
    .command('validate')
    .description('check card files, and exit 1 if any has a violation')
    .argument('<paths...>', 'card files, or folders of them')
    .addHelpText('after', examples('cards validate my-card.json', 'cards validate my-cards/ --json'))
    .action((paths: string[], _: unknown, command: Command) =>
      finish(command, async () => (await import('./cards-validate.ts')).cardsValidate(paths)),
    );
  cards
    .command('audit')
    .description('hold the catalog against printed cards, and exit 1 if they differ')
    .argument('<file>', 'a Scryfall or MTGJSON file')
    .addHelpText('after', examples('cards audit m19.json', 'cards audit my-set.json --cards my-cards/ --json'))
    .action((file: string, _: unknown, command: Command) =>
      finish(command, async (globals) => (await import('./cards-audit.ts')).cardsAudit(file, globals)),
    );
}
