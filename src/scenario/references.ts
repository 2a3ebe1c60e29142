// What a seat letter, a label or a name stands for.
import { slugOf } from '../catalog/names.ts';
import { type Entity, isSeat, type ObjectView, type Seat, type View } from '../engine/index.ts';
import { quote } from '../input/input-error.ts';
import { didYouMean, suggest } from '../input/suggest.ts';
import { Fault } from './failure.ts';
import { letterOf, SEAT_LETTERS } from './schema/words.ts';

/** The serials that each label follows: several for an entry with a `count`. */
export type Labels = ReadonlyMap<string, readonly number[]>;

/** One moment of a game, in which references can be read. */
export interface Sight {
  readonly view: View;
  readonly labels: Labels;
}

const MOST_NAMES_SHOWN = 12;

/** `B/Name` is a name that is restricted to a seat. */
export function parseReference(reference: string): { readonly seat: Seat | null; readonly word: string } {
  const [, letter, word] = /^([A-H])\s*\/\s*(.+)$/.exec(reference) ?? [];
  if (letter === undefined || word === undefined) return { seat: null, word: reference };
  return { seat: SEAT_LETTERS.indexOf(letter), word };
}

/** An ability on the stack goes by its source. */
function bearerOf({ view }: Sight, object: ObjectView): ObjectView {
  return (object.kind === 'ability' && object.stack && view.objects[object.stack.source]) || object;
}

function testFor(sight: Sight, reference: string): (entity: Entity) => boolean {
  if (SEAT_LETTERS.includes(reference)) return (entity) => isSeat(entity) && letterOf(entity) === reference;
  const { seat, word } = parseReference(reference);
  const serials = sight.labels.get(word);
  const slug = slugOf(word);
  return (entity) => {
    const object = sight.view.objects[entity];
    if (object === undefined || (seat !== null && object.controller !== seat)) return false;
    const { serial, name, departed, card } = bearerOf(sight, object);
    if (serials !== undefined) return [serial, object.serial].some((each) => each !== null && serials.includes(each));
    // What has left its zone goes by the name that it had, and by the one that its card has now.
    if (departed && card !== null && slugOf(card) === slug) return true;
    // A split card has the names of both its halves (CR 709.4a).
    return [name, ...name.split(' // ')].some((each) => slugOf(each) === slug);
  };
}

export function denotes(sight: Sight, reference: string, entity: Entity): boolean {
  return testFor(sight, reference)(entity);
}

/** In file order, then in order of creation. An ability is always younger than its source. */
export function matching(sight: Sight, reference: string, among: readonly Entity[]): Entity[] {
  const age = (entity: Entity): number => sight.view.objects[entity]?.serial ?? 0;
  // A card is what it is now before it is what it was (CR 400.7).
  const gone = (entity: Entity): number => Number(sight.view.objects[entity]?.departed ?? false);
  return among.filter(testFor(sight, reference)).sort((a, b) => age(a) - age(b) || gone(a) - gone(b));
}

/** The objects of the game as it is now that a reference fits, in order. */
export function objectsCalled(sight: Sight, reference: string): ObjectView[] {
  const present = Object.values(sight.view.objects).filter(({ departed, kind }) => !departed && kind !== 'ability');
  return matching(
    sight,
    reference,
    present.map(({ id }) => id),
  ).flatMap((id) => sight.view.objects[id] ?? []);
}

export function noSuchObject({ view, labels }: Sight, reference: string): Fault {
  const { seat, word } = parseReference(reference);
  if (SEAT_LETTERS.includes(reference)) return new Fault('error', `There is no seat ${reference} in this game.`);
  if (seat === null && labels.has(word)) return new Fault('error', `${quote(word)} is no longer in the game.`);
  const meant = suggest(word, [...labels.keys(), ...Object.values(view.objects).map(({ name }) => name)]);
  const hint = meant === word ? 'Another player has it.' : didYouMean(meant);
  return new Fault('error', `${quote(reference)} matches no object. ${hint}`);
}

/** A reference that matches nothing at all is an error, where one that only does not fit is illegal. */
export function requireKnown(sight: Sight, references: Iterable<string>): void {
  const { players, objects } = sight.view;
  const everything = [...players.map(({ seat }) => seat), ...Object.values(objects).map(({ id }) => id)];
  for (const reference of new Set(references))
    if (!everything.some(testFor(sight, reference))) throw noSuchObject(sight, reference);
}

function vagueness({ labels }: Sight, reference: string): number {
  const { seat, word } = parseReference(reference);
  return labels.has(word) ? 0 : seat === null ? 2 : 1;
}

/**
 * Gives each reference a place of its own in `among`, or -1. Labels choose first, so that a name never takes what a
 * label needs. A name takes something in `used` only when it must.
 */
export function placesOf(
  sight: Sight,
  references: readonly string[],
  among: readonly Entity[],
  used: readonly Entity[] = [],
): number[] {
  const places = references.map(() => -1);
  const free: (Entity | null)[] = [...among];
  const fitting = new Map([...new Set(references)].map((each) => [each, matching(sight, each, among)]));
  const inTurn = [...references.entries()].sort(([, a], [, b]) => vagueness(sight, a) - vagueness(sight, b));
  for (const [index, reference] of inTurn) {
    const open = (fitting.get(reference) ?? []).filter((entity) => free.includes(entity));
    const entity = open.find((each) => !used.includes(each)) ?? open[0];
    if (entity === undefined) continue;
    const place = free.indexOf(entity);
    places[index] = place;
    free[place] = null;
  }
  return places;
}

/** One member of `among` for each reference, none of them twice; null if there is no such way. */
export function pickEach(
  sight: Sight,
  references: readonly string[],
  among: readonly Entity[],
  used: readonly Entity[] = [],
): Entity[] | null {
  const picks = placesOf(sight, references, among, used).flatMap((place) => among[place] ?? []);
  return picks.length === references.length ? picks : null;
}

/** Whether the references name exactly these, in any order. */
export function namesExactly(sight: Sight, references: readonly string[], entities: readonly Entity[]): boolean {
  return references.length === entities.length && pickEach(sight, references, entities) !== null;
}

/** Its name, or its label if it has no name. */
export function nameOf({ view, labels }: Sight, entity: Entity): string {
  const object = view.objects[entity];
  if (object === undefined) return isSeat(entity) ? letterOf(entity) : 'something that has gone';
  const label = [...labels].find(([, serials]) => serials.includes(object.serial ?? -1))?.[0];
  return object.name || (label ?? 'a nameless permanent');
}

/** Neighbours of one name are counted, as a file would write them. */
export function tallied(names: readonly string[]): string[] {
  const runs: { name: string; count: number }[] = [];
  for (const name of names) {
    const last = runs.at(-1);
    if (last?.name === name) last.count++;
    else runs.push({ name, count: 1 });
  }
  return runs.map(({ name, count }) => (count === 1 ? name : `${count} ${name}`));
}

export function namesOf(sight: Sight, entities: readonly Entity[]): string[] {
  return tallied(entities.map((entity) => nameOf(sight, entity)));
}

/** For a message: the first few. */
export function inBrief(words: readonly string[]): string {
  return `[${words.slice(0, MOST_NAMES_SHOWN).join(', ')}${words.length > MOST_NAMES_SHOWN ? ', ...' : ''}]`;
}
