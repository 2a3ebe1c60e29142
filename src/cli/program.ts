// Every command's name, flags and help. Its code is imported only when it runs, so that start-up stays quick.
import { Command, Option } from 'commander';
import { packageManifest } from '../catalog/package-files.ts';
import { notEmpty, portNumber, repeated, wholeNumber } from './arguments.ts';
import type { ImportFlags } from './cards-import.ts';
import type { WriteFlags } from './cards-write.ts';
import { examples, finish } from './command.ts';
import type { LabFlags } from './lab.ts';
import { printJson } from './output.ts';
import type { PlayFlags } from './play.ts';
import type { OpenFlags } from './scenario-open.ts';
import { addServerCommands } from './server-commands.ts';
import type { BalanceFlags } from './set-balance.ts';
import type { SimFlags } from './sim.ts';
import type { WorkerFlags } from './worker.ts';

const DECK = 'a deck file, or the name of a bundled deck';
const MOST_GAMES = 1_000_000_000;
const MOST_LAB_GAMES = 100_000;
const MOST_DRAFTS = 10_000;
const MOST_THREADS = 256;
const LONGEST_THOUGHT_SECONDS = 86_400;

const ENVIRONMENT = `
Environment:
  MANAFOLD_HOME  the data folder, for games, imported cards and your own in cards/
  MANAFOLD_DB    the database, in place of --db
  NO_COLOR       turns color off

Exit status: 0 success, 1 the thing checked is wrong, 2 bad usage or input.`;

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
    .option('--threads <n>', 'how many threads play', wholeNumber(1, MOST_THREADS), 1)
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

function onWorkersOption(): Option {
  return new Option(
    '--db [url]',
    'have the workers of this PostgreSQL database play (alone: that of MANAFOLD_DB)',
  ).conflicts('threads');
}

function addWorker(program: Command): void {
  program
    .command('worker')
    .description('play the games of lab and balance runs, for all who share a PostgreSQL database')
    .option('--db <url>', 'a postgres:// URL (default: MANAFOLD_DB)', notEmpty)
    .option('--processes <n>', 'how many games at a time (default: one for each core)', wholeNumber(1, MOST_THREADS))
    .addHelpText('after', examples('worker --db postgres://manafold@db.example.org/manafold', 'worker --processes 4'))
    .action((flags: WorkerFlags, command: Command) =>
      finish(command, async () => (await import('./worker.ts')).worker(flags)),
    );
}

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
    .option(
      '--threads <n>',
      'how many threads play (default: one for each core, up to 8)',
      wholeNumber(1, MOST_THREADS),
    )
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

function addScenario(program: Command): void {
  const help = examples('scenario run my-bug.yaml', 'scenario run scenarios/ --cards my-cards/ --json');
  const scenario = program
    .command('scenario')
    .description('scenario files: a position, some plays, and what must then be true')
    .addHelpText('after', examples('scenario run my-bug.yaml', 'scenario open manafold-report.yaml'));
  scenario
    .command('run')
    .description('run scenarios, and exit 1 if any fails')
    .argument('<paths...>', 'scenario files, or folders of them')
    .addHelpText('after', help)
    .action((paths: string[], _: unknown, command: Command) =>
      finish(command, async (globals) => (await import('./scenario-run.ts')).scenarioRun(paths, globals)),
    );
  scenario
    .command('open')
    .description("open the browser on a scenario's position, without playing its steps")
    .argument('<file>', 'a scenario file, such as one saved by "Report a problem"')
    .option('--pick <which>', 'among several scenarios in the file: a number from 1, or part of a name', notEmpty)
    .option('--seat <letter>', "your seat (default: the reporter's, or else the active player's)", notEmpty)
    .option('--bots', 'bots take the other seats (default: each is a link of its own)')
    .option('--port <n>', '0 for any (default: the first that is free from 4747 up)', portNumber)
    .option('--no-browser', 'only print the links')
    .addHelpText(
      'after',
      examples('scenario open manafold-report.yaml', 'scenario open combat.yaml --pick trample --seat B --bots'),
    )
    .action((file: string, flags: OpenFlags, command: Command) =>
      finish(command, async (globals) => (await import('./scenario-open.ts')).scenarioOpen(file, flags, globals)),
    );
}

function addCards(program: Command): void {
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
    .option(
      '--threads <n>',
      'how many threads read (default: one for each core, up to 4)',
      wholeNumber(1, MOST_THREADS),
    )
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

function addDeck(program: Command): void {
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

function addSet(program: Command): void {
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
    .argument('<file>', "a spreadsheet (CSV), Cockatrice's set XML, or a set's JSON")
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
    .option(
      '--threads <n>',
      'how many threads play (default: one for each core, up to 8)',
      wholeNumber(1, MOST_THREADS),
    )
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

/** With `--json`, even the help is one document, and it is written in several pieces. */
function collectOutput(): { write: (text: string) => void; flush: (field: string) => void } {
  let collected = '';
  return {
    write(text) {
      collected += text;
    },
    flush(field) {
      if (collected !== '') printJson({ [field]: collected.trimEnd() });
    },
  };
}

export function makeProgram(wantsJson: boolean): Command {
  const manifest = packageManifest();
  const output = collectOutput();
  const program = new Command('manafold')
    .description(manifest.description)
    .version(manifest.version)
    .option('--json', 'print one JSON document, and nothing else, on stdout')
    .option('--cards <dir>', 'add a folder of card definitions (repeatable)', repeated)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: () => {}, ...(wantsJson && { writeOut: output.write }) })
    .exitOverride((error) => {
      output.flush(error.code === 'commander.version' ? 'version' : 'help');
      throw error;
    })
    .addHelpText(
      'after',
      `${examples('serve', 'play', 'sim skyward stampede --games 1000', 'cards show forest')}\n${ENVIRONMENT}`,
    );
  for (const add of [addServerCommands, addPlay, addSim, addLab, addWorker, addScenario, addCards, addDeck, addSet])
    add(program);
  return program;
}
