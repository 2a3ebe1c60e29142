// The objects that a position lists, and what its references mean among them.
import type { Catalog } from '../../catalog/lookup.ts';
import { slugOf } from '../../catalog/names.ts';
import type { PlacedObject, Reference, Seat } from '../../engine/index.ts';
import { quote } from '../../input/input-error.ts';
import { didYouMean, suggest } from '../../input/suggest.ts';
import type { JsonPath } from '../../language/violation.ts';
import { malformed } from '../failure.ts';
import { type Labels, parseReference } from '../references.ts';
import type { Entry } from '../schema/entry.ts';
import { letterOf, SEAT_LETTERS } from '../schema/words.ts';
import { shownFace } from './faces.ts';

export interface Line {
  readonly entry: Entry;
  readonly path: JsonPath;
  /** Without its references. */
  readonly object: PlacedObject;
}

export interface Setting {
  readonly catalog: Catalog;
  readonly seats: number;
}

export interface Roster extends Setting {
  /** One for each object, so that its index is its serial. */
  readonly lines: readonly Line[];
  readonly labels: Labels;
}

export function checkSeat({ seats }: Setting, seat: Seat, path: JsonPath): Seat {
  if (seat >= seats) throw malformed(path, `There is no seat ${letterOf(seat)} in this game.`);
  return seat;
}

export function seatIfAny(setting: Setting, seat: Seat | undefined, path: JsonPath): Seat | undefined {
  return seat === undefined ? undefined : checkSeat(setting, seat, path);
}

export function placedAt({ lines }: Roster, reference: Reference): PlacedObject | undefined {
  return 'index' in reference ? lines[reference.index]?.object : undefined;
}

function remoteness({ zone, departed }: PlacedObject): number {
  return departed ? 3 : zone === 'battlefield' ? 0 : zone === 'stack' ? 1 : 2;
}

function fitting({ lines, labels }: Roster, reference: string): number[] {
  const { seat, word } = parseReference(reference);
  const labelled = labels.get(word);
  const slug = slugOf(word);
  return [...lines.entries()]
    .filter(([index, { object }]) => labelled?.includes(index) ?? slugOf(shownFace(object).name) === slug)
    .filter(([, { object }]) => seat === null || seat === object.controller)
    .sort(([, a], [, b]) => remoteness(a.object) - remoteness(b.object))
    .map(([index]) => index);
}

/** A name means a permanent before a spell, and a spell before another card. It takes one of `taken` only if it must. */
export function referTo(roster: Roster, reference: string, path: JsonPath, taken: readonly number[] = []): Reference {
  if (SEAT_LETTERS.includes(reference)) return { seat: checkSeat(roster, SEAT_LETTERS.indexOf(reference), path) };
  const indexes = fitting(roster, reference);
  const index = indexes.find((each) => !taken.includes(each)) ?? indexes[0];
  if (index !== undefined) return { index };
  const known = [...roster.labels.keys(), ...roster.lines.map(({ object }) => shownFace(object).name)];
  const { word } = parseReference(reference);
  const meant = suggest(word, new Set(known));
  const hint = meant === word ? 'Another player has it.' : didYouMean(meant);
  throw malformed(path, `${quote(reference)} matches no object of this position. ${hint}`);
}

export function referToObject(roster: Roster, reference: string, path: JsonPath): Reference {
  const found = referTo(roster, reference, path);
  if ('seat' in found) throw malformed(path, `${quote(reference)} is a player, and this must be an object.`);
  return found;
}

export function objectIfAny(roster: Roster, reference: string | undefined, path: JsonPath): Reference | undefined {
  return reference === undefined ? undefined : referToObject(roster, reference, path);
}

export function referToEach(
  roster: Roster,
  references: readonly string[] = [],
  path: JsonPath,
  avoided: readonly number[] = [],
): Reference[] {
  const taken = [...avoided];
  return references.map((reference) => {
    const found = referTo(roster, reference, path, taken);
    if ('index' in found) taken.push(found.index);
    return found;
  });
}
