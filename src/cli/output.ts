import { describeProblem, type Problem } from '../input/input-error.ts';
import { escaped, type Line, print, styled, UNPRINTABLE } from '../terminal/ink.ts';

export const EXIT = { success: 0, wrong: 1, usage: 2 } as const;
/** Of every document that `--json` prints. New fields do not change it. */
const JSON_VERSION = 1;

/** The options that every command takes. */
export interface Globals {
  readonly json?: boolean;
  readonly cards?: readonly string[];
}

/** What a command has to say, in both forms. */
export interface Report {
  readonly json: object;
  readonly lines: readonly Line[];
  /** The thing that was checked is wrong. */
  readonly isWrong?: boolean;
}

export function printJson(document: object): void {
  const text = JSON.stringify({ version: JSON_VERSION, ...document }, null, 2).replace(UNPRINTABLE, (found) =>
    found === '\n' ? found : escaped(found),
  );
  process.stdout.write(`${text}\n`);
}

export function printReport({ json, lines, isWrong }: Report, globals: Globals): void {
  process.exitCode = isWrong ? EXIT.wrong : EXIT.success;
  if (globals.json) printJson(json);
  else print(process.stdout, lines);
}

export function printNotes(notes: readonly Problem[]): void {
  print(
    process.stderr,
    notes.map((note) => [styled('yellow', 'note: '), describeProblem(note)]),
  );
}

/** Columns after the first `textColumns` hold numbers, and are set to the right. */
export function tabulated(rows: readonly (readonly string[])[], textColumns: number): Line[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row, index) => {
    const cells = row.map((cell, column) =>
      column < textColumns ? cell.padEnd(widthOf(column)) : cell.padStart(widthOf(column)),
    );
    const text = cells.join('  ').trimEnd();
    return index === 0 ? styled('bold', text) : text;
  });
}
