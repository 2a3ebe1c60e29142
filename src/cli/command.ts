// What the declarations of all commands share.
import type { Command } from 'commander';
import { type Globals, printReport, type Report } from './output.ts';

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  manafold ${line}`).join('\n')}`;
}

export async function finish(command: Command, work: (globals: Globals) => Promise<Report>): Promise<void> {
  const globals = command.optsWithGlobals<Globals>();
  printReport(await work(globals), globals);
}
