// From the `players` of a scenario to the engine's position.
import type { Catalog } from '../catalog/lookup.ts';
import { slugOf } from '../catalog/names.ts';
import type { PlacedObject, Position, Seat } from '../engine/index.ts';
import { quote } from '../language/input-error.ts';
import { didYouMean, suggest } from '../language/suggest.ts';
import type { JsonPath } from '../language/violation.ts';
import { cardNamed, emblemFrom, tokenFrom, withOwnCards } from './definitions.ts';
import { malformed } from './failure.ts';
import { SCENARIO_LIMITS } from './limits.ts';
import { type Labels, parseReference } from './references.ts';
import { type Entry, SEAT_ZONES, type SeatDescription, type SeatZone } from './schema/position.ts';
import type { Scenario } from './schema/scenario.ts';
import { letterOf, SEAT_LETTERS } from './schema/words.ts';

const DEFAULT_LIBRARY: Entry = { card: 'Plains', count: 20 };
const PERMANENT_FIELDS = [
  'token',
  'tapped',
  'sick',
  'attached_to',
  'damage',
  'owner',
  'transformed',
  'chosen',
] as const;

export interface Opening {
  readonly position: Position;
  readonly labels: Labels;
  /** With the scenario's own cards. */
  readonly catalog: Catalog;
}

interface Line {
  readonly entry: Entry;
  readonly path: JsonPath;
  readonly object: PlacedObject;
}

interface Context {
  readonly catalog: Catalog;
  readonly seats: number;
}

function checkSeat({ seats }: Context, seat: Seat, path: JsonPath): Seat {
  if (seat >= seats) throw malformed(path, `There is no seat ${letterOf(seat)} in this game.`);
  return seat;
}

function whatOf({ catalog }: Context, { card, token, transformed }: Entry, path: JsonPath): PlacedObject['what'] {
  if ((card === undefined) === (token === undefined)) throw malformed(path, 'Give either "card" or "token".');
  const what =
    card === undefined
      ? { token: tokenFrom(token, [...path, 'token']) }
      : { card: cardNamed(catalog, card, [...path, 'card']) };
  if (transformed && what.card?.back === undefined) throw malformed([...path, 'transformed'], 'It has no back face.');
  return what;
}

/** A permanent goes by the face that is up, so the name of a back face stands for its card, transformed. */
function withFaceUp({ catalog }: Context, entry: Entry): Entry {
  const { card } = entry;
  if (card === undefined || catalog.find(card) !== undefined) return entry;
  const front = catalog.all().find(({ back }) => back !== undefined && slugOf(back.name) === slugOf(card));
  return front === undefined ? entry : { ...entry, card: front.name, transformed: true };
}

function lineOf(context: Context, written: Entry, seat: Seat, zone: SeatZone, path: JsonPath): Line {
  const entry = zone === 'battlefield' ? withFaceUp(context, written) : written;
  const stray = zone === 'battlefield' ? undefined : PERMANENT_FIELDS.find((field) => entry[field]);
  if (stray !== undefined) throw malformed([...path, stray], `"${stray}" is only for the battlefield.`);
  const { tapped, sick, transformed, damage, counters } = entry;
  const owner = checkSeat(context, entry.owner ?? seat, [...path, 'owner']);
  const name = entry.chosen?.name;
  // A back face may be chosen too, and the catalog does not go by those names.
  const chosen =
    name === undefined ? entry.chosen : { ...entry.chosen, name: context.catalog.find(name)?.name ?? name };
  const what = whatOf(context, entry, path);
  const object = { what, zone, owner, controller: seat, tapped, sick, transformed, damage, counters, chosen };
  return { entry, path, object };
}

function linesOf(context: Context, letter: string, description: SeatDescription): Line[] {
  const seat = checkSeat(context, SEAT_LETTERS.indexOf(letter), ['players', letter]);
  return description.keys.flatMap((key): Line[] => {
    const zone = SEAT_ZONES.find((each) => each === key);
    const pathOf = (index: number): JsonPath => ['players', letter, key, index];
    if (zone !== undefined)
      return (description[zone] ?? []).map((entry, index) => lineOf(context, entry, seat, zone, pathOf(index)));
    if (key !== 'emblems') return [];
    return (description.emblems ?? []).map((written, index) => ({
      entry: {},
      path: pathOf(index),
      object: { what: { emblem: emblemFrom(context.catalog, written, pathOf(index)) }, zone: 'command', owner: seat },
    }));
  });
}

/** One line for each object, so that its index is its serial. */
function counted(lines: readonly Line[]): Line[] {
  let total = 0;
  return lines.flatMap((line) => {
    const { count = 1 } = line.entry;
    total += count;
    if (total > SCENARIO_LIMITS.objects)
      throw malformed(line.path, `A position holds at most ${SCENARIO_LIMITS.objects} objects.`);
    return Array.from({ length: count }, () => line);
  });
}

function labelsOf(lines: readonly Line[]): Labels {
  const labels = new Map<string, readonly number[]>();
  lines.forEach((line, serial) => {
    const label = line.entry.as;
    if (label === undefined) return;
    const earlier = labels.get(label) ?? [];
    const path = [...line.path, 'as'];
    if (SEAT_LETTERS.includes(label)) throw malformed(path, `${quote(label)} is a seat, and cannot be a label.`);
    if (earlier.some((other) => lines[other] !== line)) throw malformed(path, `The label ${quote(label)} is taken.`);
    labels.set(label, [...earlier, serial]);
  });
  return labels;
}

function nameOf({ what, transformed }: PlacedObject): string {
  if ('card' in what) return ((transformed && what.card.back) || what.card).name;
  return 'token' in what ? (what.token.name ?? what.token.subtypes?.join(' ') ?? '') : '';
}

function hostOf(context: Context, lines: readonly Line[], labels: Labels, own: number): PlacedObject['attachedTo'] {
  const reference = lines[own]?.entry.attached_to;
  if (reference === undefined) return undefined;
  const path = [...(lines[own]?.path ?? []), 'attached_to'];
  if (SEAT_LETTERS.includes(reference)) return { seat: checkSeat(context, SEAT_LETTERS.indexOf(reference), path) };
  const { seat, word } = parseReference(reference);
  const index = lines.findIndex(
    ({ object }, serial) =>
      serial !== own &&
      object.zone === 'battlefield' &&
      (seat === null || seat === object.controller) &&
      (labels.get(word)?.includes(serial) ?? slugOf(nameOf(object)) === slugOf(word)),
  );
  if (index >= 0) return { index };
  const others = lines.filter(({ object }, serial) => serial !== own && object.zone === 'battlefield');
  const meant = suggest(
    word,
    others.flatMap(({ entry, object }) => [entry.as ?? '', nameOf(object)]),
  );
  throw malformed(path, `${quote(reference)} is no other permanent of this position. ${didYouMean(meant)}`);
}

export function openingOf(scenario: Scenario, given: Catalog): Opening {
  const { players, turn, seed } = scenario;
  if (players.length < 2) throw malformed(['players'], 'A game needs at least the seats A and B. Write "B: {}".');
  const catalog = withOwnCards(given, scenario.cards);
  const context = { catalog, seats: players.length };
  const seated = players.toSorted(([a], [b]) => a.localeCompare(b));
  const lines = counted([
    ...players.flatMap(([letter, description]) => linesOf(context, letter, description)),
    // These come last, so that a name means a card that the file lists before one that it does not.
    ...seated.flatMap(([letter, { library }], seat) =>
      library === undefined ? [lineOf(context, DEFAULT_LIBRARY, seat, 'library', ['players', letter])] : [],
    ),
  ]);
  const labels = labelsOf(lines);
  const position: Position = {
    players: seated.map(([, { life, counters }]) => ({ life, counters: counters?.filter(({ count }) => count > 0) })),
    objects: lines.map(({ object }, index) => ({ ...object, attachedTo: hostOf(context, lines, labels, index) })),
    active: checkSeat(context, turn.active, ['turn', 'active']),
    step: turn.step,
    seed,
    cardPool: () => catalog.all(),
  };
  return { position, labels, catalog };
}
