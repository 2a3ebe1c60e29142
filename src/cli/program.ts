// The command line as a whole. A command's code is imported only when it runs, so that start-up stays quick.
import { Command } from 'commander';
import { packageManifest } from '../catalog/package-files.ts';
import { repeated } from './arguments.ts';
import { addCardsCommands } from './cards-commands.ts';
import { examples } from './command.ts';
import { addDeckCommands } from './deck-commands.ts';
import { addGameCommands } from './game-commands.ts';
import { addLabCommands } from './lab-commands.ts';
import { printJson } from './output.ts';
import { addScenarioCommands } from './scenario-commands.ts';
import { addServerCommands } from './server-commands.ts';
import { addSetCommands } from './set-commands.ts';

/** In the order of the help. */
const FAMILIES = [
  addServerCommands,
  addGameCommands,
  addLabCommands,
  addScenarioCommands,
  addCardsCommands,
  addDeckCommands,
  addSetCommands,
];

const ENVIRONMENT = `
Environment:
  MANAFOLD_HOME  the data folder, for games, imported cards and your own in cards/
  MANAFOLD_DB    the database, in place of --db
  NO_COLOR       turns color off

Exit status: 0 success, 1 the thing checked is wrong, 2 bad usage or input.`;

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
  for (const addCommands of FAMILIES) addCommands(program);
  return program;
}
