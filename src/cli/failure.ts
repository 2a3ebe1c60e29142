import { CommanderError } from 'commander';
import { describeProblem, InputError, type Problem } from '../input/input-error.ts';
import { print, styled } from '../terminal/ink.ts';
import { EXIT, printJson } from './output.ts';

const MOST_SHOWN = 50;

function reportMistake(problems: readonly Problem[], wantsJson: boolean): void {
  const messages = problems.slice(0, MOST_SHOWN).map(describeProblem);
  if (problems.length > MOST_SHOWN) messages.push(`...and ${problems.length - MOST_SHOWN} more.`);
  if (wantsJson) printJson({ error: messages.join('\n'), problems });
  else
    print(
      process.stderr,
      messages.map((message) => [styled('red', 'error: '), message]),
    );
}

function reportUsage({ code, message }: CommanderError, wantsJson: boolean): void {
  // Without a command, the help has been shown on stderr.
  if (code === 'commander.help' && !wantsJson) return;
  const cause =
    code === 'commander.help' ? 'a command is missing' : message.replace(/^error: /, '').replace(/\n\(Did/, ' (Did');
  reportMistake([{ message: /[.)]$/.test(cause) ? cause : `${cause}.`, hint: 'Add --help for usage.' }], wantsJson);
}

/** Says what went wrong, and returns the exit code. Only a fault of the program shows a stack trace. */
export function reportFailure(error: unknown, wantsJson: boolean): number {
  if (error instanceof CommanderError) {
    if (error.exitCode === EXIT.success) return EXIT.success;
    reportUsage(error, wantsJson);
    return EXIT.usage;
  }
  if (error instanceof InputError) {
    reportMistake(error.problems, wantsJson);
    return EXIT.usage;
  }
  const trace = (error instanceof Error && error.stack) || String(error);
  print(process.stderr, [
    styled('red', 'This is a fault in Manafold. Please report it, with the command.'),
    ...trace.split('\n'),
  ]);
  if (wantsJson) printJson({ error: String(error), problems: [] });
  return EXIT.wrong;
}
