// From what a scenario lists to the engine's position.
import type { Catalog } from '../catalog/lookup.ts';
import { slugOf } from '../catalog/names.ts';
import { MAX_SEATS, type PlacedObject, type Position, type Reference, type Seat } from '../engine/index.ts';
import { quote } from '../input/input-error.ts';
import { didYouMean, suggest } from '../input/suggest.ts';
import type { JsonPath } from '../language/violation.ts';
import type { Zone } from '../language/vocabulary.ts';
import { withOwnCards } from './definitions.ts';
import { malformed } from './failure.ts';
import { SCENARIO_LIMITS } from './limits.ts';
import { type Labels, parseReference } from './references.ts';
import type { Entry } from './schema/entry.ts';
import { SEAT_ZONES, type SeatDescription } from './schema/position.ts';
import type { Scenario } from './schema/scenario.ts';
import type { Turn } from './schema/underway.ts';
import { SEAT_LETTERS } from './schema/words.ts';
import { inOrderOfArrival, timestampOf } from './underway/arrivals.ts';
import { combatOf, isBlockedIn } from './underway/combat.ts';
import { effectOf } from './underway/effects.ts';
import { shownFace } from './underway/faces.ts';
import { identityOf, originalOf, withNameRead } from './underway/identity.ts';
import { eventOf } from './underway/past.ts';
import { checkSeat, type Line, objectIfAny, type Roster, type Setting } from './underway/roster.ts';
import { stacked } from './underway/stack.ts';
import { playerOf, turnOf } from './underway/turn.ts';

const DEFAULT_LIBRARY: Entry = { card: 'Plains', count: 20 };
const PERMANENT_FIELDS = [
  'token',
  'tapped',
  'attached_to',
  'damage',
  'owner',
  'transformed',
  'face_down',
  'attacking',
  'defending_player',
  'blocked',
  'blocking',
  'struck_first',
] as const;
const EVERYONE: readonly Seat[] = [...Array(MAX_SEATS).keys()];
/** The source of an ability or an effect that names none. */
const NOWHERE: PlacedObject = { what: { unknown: true }, zone: 'exile', owner: 0, departed: true };

export interface Opening {
  readonly position: Position;
  readonly labels: Labels;
  /** With the scenario's own cards. */
  readonly catalog: Catalog;
}

function checkFields(entry: Entry, zone: Zone, path: JsonPath): void {
  const stray = zone === 'battlefield' ? undefined : PERMANENT_FIELDS.find((field) => entry[field]);
  if (entry.sick && zone !== 'battlefield' && zone !== 'exile')
    throw malformed([...path, 'sick'], '"sick" is only for the battlefield and exile.');
  if (stray !== undefined) throw malformed([...path, stray], `"${stray}" is only for the battlefield.`);
}

/** A card in the command zone is a commander without saying so. */
function commanderOf(
  setting: Setting,
  { commander, card }: Entry,
  zone: Zone,
  path: JsonPath,
): PlacedObject['commander'] {
  if (commander === undefined) return zone === 'command' && card !== undefined ? {} : undefined;
  const damage = Array.from({ length: setting.seats }, () => 0);
  for (const [letter, dealt] of commander.damage ?? []) {
    if (!SEAT_LETTERS.includes(letter))
      throw malformed([...path, 'commander', 'damage'], `${quote(letter)} is not a seat.`);
    damage[checkSeat(setting, SEAT_LETTERS.indexOf(letter), [...path, 'commander', 'damage', letter])] = dealt;
  }
  return { ...commander, damage };
}

function lineOf(setting: Setting, written: Entry, seat: Seat, zone: Zone, path: JsonPath, departed = false): Line {
  const entry = withNameRead(setting.catalog, written, zone);
  if (zone !== 'stack' && !departed) checkFields(entry, zone, path);
  const { tapped, sick, transformed, damage, counters, x, paid, second } = entry;
  const object: PlacedObject = {
    ...identityOf(setting.catalog, entry, zone === 'stack', path),
    ...{ zone, departed, tapped, sick, transformed, damage, counters, x, paid, second },
    ...{ manaSpent: entry.mana_spent, colorsSpent: entry.colors_spent },
    controller: checkSeat(setting, seat, [...path, 'by']),
    owner: checkSeat(setting, entry.owner ?? seat, [...path, 'owner']),
    commander: departed && entry.commander === undefined ? undefined : commanderOf(setting, entry, zone, path),
    faceDown: entry.face_down,
    knownTo: entry.revealed
      ? EVERYONE
      : entry.known_to?.map((other) => checkSeat(setting, other, [...path, 'known_to'])),
    usedLoyalty: entry.used_loyalty,
    used: entry.used?.map((number) => number - 1),
  };
  return { entry, path, object };
}

function linesOf(setting: Setting, letter: string, description: SeatDescription): Line[] {
  const seat = checkSeat(setting, SEAT_LETTERS.indexOf(letter), ['players', letter]);
  return description.keys.flatMap((key): Line[] => {
    const zone = SEAT_ZONES.find((each) => each === key);
    const inCommand = key === 'command' || key === 'emblems' ? description[key] : undefined;
    const entries = zone === undefined ? inCommand : description[zone];
    return (entries || []).map((entry, index) =>
      lineOf(setting, entry, seat, zone ?? 'command', ['players', letter, key, index]),
    );
  });
}

function departedOf(setting: Setting, letter: string, { departed = [] }: SeatDescription): Line[] {
  return departed.map((entry, index) =>
    lineOf(
      setting,
      entry,
      SEAT_LETTERS.indexOf(letter),
      entry.from ?? 'battlefield',
      ['players', letter, 'departed', index],
      true,
    ),
  );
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

function nameOf(object: PlacedObject): string {
  return shownFace(object).name;
}

function hostOf(roster: Roster, own: number): PlacedObject['attachedTo'] {
  const { lines, labels } = roster;
  const reference = lines[own]?.entry.attached_to;
  if (reference === undefined) return undefined;
  const path = [...(lines[own]?.path ?? []), 'attached_to'];
  if (SEAT_LETTERS.includes(reference)) return { seat: checkSeat(roster, SEAT_LETTERS.indexOf(reference), path) };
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

function chosenOf(roster: Roster, { entry: { chosen }, path }: Line): PlacedObject['chosen'] {
  if (chosen === undefined) return undefined;
  const { card_type: cardType, ...others } = chosen;
  const { name, object, copy } = others;
  return {
    ...others,
    ...(cardType !== undefined && { cardType }),
    // A back face may be chosen too, and the catalog does not go by those names.
    ...(name !== undefined && { name: roster.catalog.find(name)?.name ?? name }),
    modes: chosen.modes?.map((mode) => mode - 1),
    object: objectIfAny(roster, object, [...path, 'chosen', 'object']),
    copy: originalOf(roster.catalog, copy, [...path, 'chosen', 'copy']),
  };
}

function successorOf(roster: Roster, { entry, path }: Line, own: number): Reference | undefined {
  const became = objectIfAny(roster, entry.became, [...path, 'became']);
  // A circle would be followed for ever.
  const seen = new Set([own]);
  for (let next = became; next !== undefined && 'index' in next; ) {
    if (seen.has(next.index)) throw malformed([...path, 'became'], 'An object cannot become itself.');
    seen.add(next.index);
    next = objectIfAny(roster, roster.lines[next.index]?.entry.became, path);
  }
  return became;
}

function objectsOf(roster: Roster, turn: Turn, nowhere: () => Reference): PlacedObject[] {
  const objects = roster.lines.map((line, index) => ({
    ...(line.object.zone === 'stack' ? stacked(roster, line, index, nowhere) : line.object),
    ...combatOf(roster, line, turn),
    attachedTo: hostOf(roster, index),
    chosen: chosenOf(roster, line),
    exiledBy: objectIfAny(roster, line.entry.exiled_by, [...line.path, 'exiled_by']),
    became: successorOf(roster, line, index),
  }));
  return objects.map((object, index) =>
    object.attacking === undefined && object.defendingPlayer === undefined
      ? object
      : { ...object, blocked: object.blocked ?? isBlockedIn(objects, index) },
  );
}

function rosterOf(scenario: Scenario, setting: Setting): Roster {
  const { players, stack, turn } = scenario;
  const seated = players.toSorted(([a], [b]) => a.localeCompare(b));
  const active = checkSeat(setting, turn.active, ['turn', 'active']);
  const listed = counted([
    ...players.flatMap(([letter, description]) => linesOf(setting, letter, description)),
    ...stack.map((entry, index) => lineOf(setting, entry, entry.by ?? active, 'stack', ['stack', index])),
    // These come last, so that a name means a card that the file lists before one that it does not.
    ...seated.flatMap(([letter, { library }], seat) =>
      library === undefined ? [lineOf(setting, DEFAULT_LIBRARY, seat, 'library', ['players', letter])] : [],
    ),
    ...players.flatMap(([letter, description]) => departedOf(setting, letter, description)),
  ]);
  const lines = inOrderOfArrival(listed, scenario.arrivals);
  return { ...setting, lines, labels: labelsOf(lines) };
}

export function openingOf(scenario: Scenario, given: Catalog): Opening {
  const { turn, seed } = scenario;
  if (scenario.players.length < 2)
    throw malformed(['players'], 'A game needs at least the seats A and B. Write "B: {}".');
  const catalog = withOwnCards(given, scenario.cards);
  const roster = rosterOf(scenario, { catalog, seats: scenario.players.length });
  const { lines, labels } = roster;
  checkSeat(roster, SEAT_LETTERS.indexOf(scenario.view ?? 'A'), ['view']);
  const extras = new Set<PlacedObject>();
  const nowhere = (): Reference => {
    extras.add(NOWHERE);
    return { index: lines.length };
  };
  const places = lines.length + scenario.effects.length;
  const objects = objectsOf(roster, turn, nowhere).map((object, index) => ({
    ...object,
    timestamp: timestampOf(lines[index]?.entry.timestamp, index, places),
    counterTimes: lines[index]?.entry.counter_timestamps?.map(({ counter, count }) => ({
      counter,
      count: timestampOf(count, index, places),
    })),
  }));
  const effects = scenario.effects.map((effect, index) => ({
    ...effectOf(roster, effect, ['effects', index], turn.active, nowhere),
    timestamp: timestampOf(effect.timestamp, lines.length + index, places),
  }));
  const players = scenario.players
    .toSorted(([a], [b]) => a.localeCompare(b))
    .map(([letter, description]) => playerOf(roster, letter, description));
  const position: Position = {
    ...turnOf(roster, turn, players, scenario.stack.length === 0),
    players,
    objects: [...objects, ...extras],
    effects,
    past: scenario.earlier.map((event, index) => eventOf(roster, event, ['earlier', index])),
    seed,
    cardPool: () => catalog.all(),
  };
  return { position, labels, catalog };
}
