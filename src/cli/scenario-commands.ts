// The names, flags and help of the commands for scenario files.
import type { Command } from 'commander';
import { notEmpty, portNumber } from './arguments.ts';
import { examples, finish } from './command.ts';
import type { OpenFlags } from './scenario-open.ts';

export function addScenarioCommands(program: Command): void {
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
