// Cards one after another, as `cards write` reads them.
import { InputError } from '../../input/input-error.ts';
import { readSheet, SHEET_BYTES, type SheetCard } from '../../studio/card-sheet.ts';
import { untidiedOf } from '../../studio/typed-card.ts';
import type { Entry, Listing } from '../listing.ts';
import { lackOf, nameOf, objectionTo } from './fields.ts';

function entryOf({ typed, lines: [front = {}], rarity = '' }: SheetCard): Entry {
  const [first] = Object.values(front).flat();
  const entry = { at: first?.line ?? 1, name: nameOf(typed.faces), rarity };
  const typeLine = typed.faces[0]?.typeLine ?? '';
  const objection = objectionTo(typed.faces.flatMap(Object.values), typeLine, rarity);
  if (objection !== undefined) return { ...entry, ...objection };
  const [fault] = typed.faces.flatMap((face) => lackOf(face.name, face.typeLine) ?? []);
  return { ...entry, manuscript: { typed: untidiedOf(typed) }, fault };
}

export function readPlainText(text: string): Listing {
  if (Buffer.byteLength(text) > SHEET_BYTES)
    throw new InputError(`A file of card text has at most ${SHEET_BYTES / 2 ** 20} MB.`);
  return { form: 'text', entries: readSheet(text).map(entryOf), notes: [] };
}
