// What the declarations of all commands share.
import { type Command, Option } from 'commander';
import { threadCount } from './arguments.ts';
import { type Globals, printReport, type Report } from './output.ts';

export const DECK = 'a deck file, or the name of a bundled deck';

export function threadsOption(): Option {
  return new Option('--threads <n>', 'how many threads play (default: one for each core, up to 8)').argParser(
    threadCount,
  );
}

export function onWorkersOption(): Option {
  return new Option(
    '--db [url]',
    'have the workers of this PostgreSQL database play (alone: that of MANAFOLD_DB)',
  ).conflicts('threads');
}

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  manafold ${line}`).join('\n')}`;
}

export async function finish(command: Command, work: (globals: Globals) => Promise<Report>): Promise<void> {
  const globals = command.optsWithGlobals<Globals>();
  printReport(await work(globals), globals);
}
