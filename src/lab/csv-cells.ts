// The cells of the lab's and the balance report's CSV.
import type { WinRate } from './results.ts';

export type Cell = string | number | null;

const DECIMALS = 4;
export const RATE_COLUMNS = ['games', 'wins', 'losses', 'draws', 'no_result', 'win_rate', 'low_95', 'high_95'];
/** A formula, number, date or truth value, to a spreadsheet. */
const NOT_TEXT = /^(\P{L}|(true|false)\s*$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d)/iu;
/** Where the list separator is a semicolon, a spreadsheet starts a new cell at one despite the quotes. */
const INNER_FORMULA = /;(?=[\s"]*[=+\-@])/g;

/** An apostrophe makes a spreadsheet take what follows for text. */
export function csvCell(cell: Cell): string {
  if (cell === null) return '';
  if (typeof cell === 'number') return String(Number(cell.toFixed(DECIMALS)));
  const text = cell.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ').replace(INNER_FORMULA, ";'");
  return `"${NOT_TEXT.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;
}

export function rateCells({ games, wins, losses, draws, noResult, rate, low, high }: WinRate): Cell[] {
  return [games, wins, losses, draws, noResult, ...(rate === null ? [null, null, null] : [rate, low, high])];
}
