// How one viewer's sentences name players and things.
import { type Entity, isSeat, type ObjectView, type Seat, type View, type Viewer } from '../engine/index.ts';

export interface Voice {
  /** The one who is "you". */
  readonly viewer: Viewer;
  /** One for each seat. */
  readonly names: readonly string[];
  /** Where things are pointed at and not typed, namesakes need no numbers. */
  readonly unnumbered?: boolean;
}

export const NAMELESS = 'a face-down permanent';

export const NAMELESS_SPELL = 'a face-down spell';

/** Semicolons part the items if one has a comma of its own, as a legend's name does. */
export function listed(items: readonly string[]): string {
  if (items.length <= 2) return items.join(' and ');
  const [first, last] = [items.slice(0, -1), items.at(-1)];
  return items.some((item) => item.includes(', '))
    ? `${first.join('; ')}; and ${last}`
    : `${first.join(', ')} and ${last}`;
}

/** Repeats are given once, with their number. */
export function tallied(items: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].map(([item, count]) => (count === 1 ? item : `${item} ×${count}`));
}

export function seatName(seat: Seat, { viewer, names }: Voice): string {
  return seat === viewer ? 'you' : (names[seat] ?? `Player ${seat + 1}`);
}

export function possessive(seat: Seat, voice: Voice): string {
  return seat === voice.viewer ? 'your' : `${seatName(seat, voice)}'s`;
}

/** "you draw", "Ada draws". */
export function seatDoes(seat: Seat, verb: string, voice: Voice): string {
  const form =
    seat === voice.viewer ? verb : `${verb.replace(/ry$/, 'rie').replace(/py$/, 'pie').replace(/ch$/, 'che')}s`;
  return `${seatName(seat, voice)} ${form}`;
}

function plainName({ kind, name, card }: ObjectView): string {
  if (kind === 'ability') return `${name || NAMELESS}'s ability`;
  return name || (card === null ? 'Face-down card' : `Face-down ${card}`);
}

/** One player's nonland permanents of the same name are numbered, so that they can be told apart. */
export function objectName(object: ObjectView, view: View): string {
  const name = plainName(object);
  if (object.zone !== 'battlefield' || (object.types.includes('land') && object.power === null)) return name;
  const namesakes = view.battlefield.filter((id) => {
    const other = view.objects[id];
    return other?.name === object.name && other.controller === object.controller;
  });
  const place = namesakes.indexOf(object.id);
  return namesakes.length > 1 && place >= 0 ? `${name} #${place + 1}` : name;
}

export function entityName(entity: Entity | null, view: View, voice: Voice): string {
  if (entity === null) return 'the rules';
  if (isSeat(entity)) return seatName(entity, voice);
  const object = view.objects[entity];
  if (object === undefined) return 'a hidden card';
  return voice.unnumbered ? plainName(object) : objectName(object, view);
}
