// Finds the JSON examples of a Markdown page, and makes a whole card of each.
interface Example {
  readonly line: number;
  readonly card: unknown;
  /** The violation that it is there to show. */
  readonly violation?: string;
  /** The rules text that is shown with it. */
  readonly text?: string;
}

type Wrap = (fragment: unknown) => unknown;

const BODY = { version: 1, name: 'Example', types: ['creature'], power: 1, toughness: 1 };
const SCRY = [{ do: 'scry', amount: 4 }];
const TARGET = { target: { type: 'creature' } };

const ability: Wrap = (fragment) => ({ ...BODY, abilities: [fragment] });
const activated = (cost: unknown, effects: unknown): unknown => ability({ kind: 'activated', cost, effects });
const effects: Wrap = (fragment) => activated({ tap: true }, fragment);
const modify = (subject: unknown, change: unknown, until: unknown = 'end_of_turn'): unknown =>
  effects([{ do: 'modify', subject, change, until }]);

/** What `effects` puts before their text. */
export const WRAPPING_COST = /^\{T\}: /;

/** By the marker on a fence, or the heading of a table's first column. */
const WRAPS: Readonly<Record<string, Wrap>> = {
  card: (card) => card,
  ability,
  sorcery: (abilities) => ({ version: 1, name: 'Example', cost: '{U}', types: ['sorcery'], abilities }),
  effects,
  Amount: (amount) => effects([{ do: 'gain_life', amount }]),
  Filter: (filter) => effects([{ do: 'move', subject: { target: filter }, to: 'exile' }]),
  Condition: (condition) => effects([{ do: 'if', condition, effects: SCRY }]),
  Subject: (subject) => effects([{ do: 'choose', subject }]),
  Duration: (until) => modify(TARGET, { toughness: 5, power: 0 }, until),
  Keyword: ability,
  Cost: (cost) => activated(cost, SCRY),
  Event: (when) => ability({ kind: 'triggered', when, effects: SCRY }),
};

const MATRIX = 'Subject and payload';

function wrap(marker: string, json: string): unknown {
  const wrapper = WRAPS[marker];
  if (wrapper === undefined) throw new Error(`Nothing says how to make a card of ${json} ("${marker}").`);
  return wrapper(JSON.parse(json));
}

function lineAt(page: string, offset: number): number {
  return page.slice(0, offset).split('\n').length;
}

function fencedExamples(page: string): Example[] {
  return [...page.matchAll(/```json(.*)\n([^`]*)```(?:\n\n```text\n([^`]*)\n```)?/g)].map((match) => {
    const [, info = '', json = '', text] = match;
    const [marker = '', violation] = info.trim().split(' ');
    return { line: lineAt(page, match.index), card: wrap(marker, json), violation, text };
  });
}

function cellsOf(row: string): string[] {
  return row
    .split('|')
    .slice(1, -1)
    .map((cell) => cell.trim());
}

function rowExamples(headings: readonly string[], cells: readonly string[], line: number): Example[] {
  const [marker = '', ...columns] = headings;
  const [first = '', ...others] = cells;
  if (marker === MATRIX) {
    const read = (cell: string): unknown => JSON.parse(cell.slice(1, -1));
    return columns.map((subject, index) => ({ line, card: modify(read(subject), read(first)), text: others[index] }));
  }
  if (columns[0] === 'Text') return [{ line, card: wrap(marker, first.slice(1, -1)), text: others[0] }];
  return [...cells.join(' ').matchAll(/`(\{ ".*?)`/g)].map(([, json = '']) => ({ line, card: wrap(marker, json) }));
}

function tableExamples(page: string): Example[] {
  return [...page.matchAll(/(?:^\|.*\n)+/gm)].flatMap((match) => {
    const [headings = [], , ...rows] = match[0].trimEnd().split('\n').map(cellsOf);
    return rows.flatMap((cells, index) => rowExamples(headings, cells, lineAt(page, match.index) + 2 + index));
  });
}

export function examplesOf(page: string): Example[] {
  return [...fencedExamples(page), ...tableExamples(page)];
}
