import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { slugOf } from '../catalog/names.ts';
import { cardFileText, fileNameOf } from '../catalog/store/format.ts';
import { InputError } from '../input/input-error.ts';
import { counted } from '../input/wording.ts';
import { shadowedBy } from '../sets/catalog.ts';
import type { Outcome } from '../sets/import.ts';
import { importSetFile } from '../sets/import-file.ts';
import { type CustomSet, makeSetFile } from '../sets/set.ts';
import { type Line, styled } from '../terminal/ink.ts';
import { type Globals, printNotes, type Report } from './output.ts';
import { userCatalog } from './user-catalog.ts';

/** Gives the card files that were in the folder already, and are not of this set. */
function writeCards({ cards }: CustomSet, dir: string): string[] {
  const files = new Map(cards.map(({ definition }) => [fileNameOf(slugOf(definition.name)), definition]));
  const others = existsSync(dir) ? readdirSync(dir).filter((name) => /\.json$/i.test(name) && !files.has(name)) : [];
  mkdirSync(dir, { recursive: true });
  for (const [name, definition] of files) writeFileSync(join(dir, name), cardFileText(definition));
  return others;
}

/** Gives what the user should know of it. */
function write(set: CustomSet, out: string): string[] {
  try {
    if (!/\.json$/i.test(out)) {
      const { length } = writeCards(set, out);
      return length === 0 ? [] : [`${out} also holds ${counted(length, 'file')} from before, which --cards will read.`];
    }
    mkdirSync(dirname(out), { recursive: true });
    writeFileSync(out, makeSetFile(set));
    return [];
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    throw new InputError({ file: out, message: `It cannot be written (${error.code}).` });
  }
}

function lineOf({ place, name, rarity, status, reason }: Outcome): Line {
  const color = status === 'refused' ? 'red' : status === 'skipped' ? 'yellow' : 'green';
  return [
    place.padEnd(11),
    styled(color, status.padEnd(10)),
    name,
    reason === undefined ? ` (${rarity})` : `: ${reason}`,
  ];
}

export async function setImport(file: string, out: string | undefined, globals: Globals): Promise<Report> {
  const { set, outcomes, notes: remarks } = importSetFile(file);
  const countOf = (wanted: Outcome['status']): number => outcomes.filter(({ status }) => status === wanted).length;
  const totals = { accepted: countOf('accepted'), refused: countOf('refused'), skipped: countOf('skipped') };
  const shadowed = shadowedBy(set, await userCatalog({}));
  const written = out !== undefined && set.cards.length > 0 ? out : null;
  const notes = [
    ...remarks,
    ...(shadowed.length > 0 ? [`These take the place of real cards of the same name: ${shadowed.join('; ')}.`] : []),
    ...(written === null ? [] : write(set, written)),
  ];
  if (!globals.json) printNotes(notes.map((message) => ({ message })));
  const cards = outcomes.map(({ manuscript: _, ...outcome }) => outcome);
  const summary = Object.entries(totals).map(([status, count]) => `${count} ${status}`);
  return {
    json: { name: set.name, code: set.code, ...totals, cards, shadowed, notes, written },
    lines: [
      ...outcomes.map(lineOf),
      styled('bold', `${set.name} (${set.code}): ${summary.join(', ')}`),
      written === null ? `Nothing is written${out === undefined ? ' without --out' : ''}.` : `Written to ${written}.`,
    ],
    isWrong: totals.refused > 0,
  };
}
