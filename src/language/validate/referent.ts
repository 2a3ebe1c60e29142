import type { Body } from '../ability.ts';
import type { Filter } from '../axes.ts';
import { familyOf } from '../subtypes.ts';
import { type CardType, listOf, ZONES, type Zone } from '../vocabulary.ts';

/** What an object is written as. `permanent` is any permanent; `spell` is an instant or a sorcery. */
export type Sort = 'creature' | 'planeswalker' | 'permanent' | 'spell' | 'other';

/** What can be told about a subject from the card alone. */
export interface Referent {
  readonly players: boolean;
  /** Where its objects can be. None, if it has no objects. */
  readonly zones: readonly Zone[];
  /** Each of its objects is one of these. */
  readonly sorts: readonly Sort[];
  /** Written out here, so all of it must fit its place. Of a back-reference, some part must. */
  readonly spelledOut: boolean;
}

export const PLAYERS: Referent = { players: true, zones: [], sorts: [], spelledOut: true };

/** What an effect names when it has only an amount to its name. */
export const NOTHING: Referent = { players: false, zones: [], sorts: [], spelledOut: false };

/** Fits every place, so that one mistake is not reported twice. */
export const ANYTHING: Referent = { players: true, zones: ZONES, sorts: ['creature'], spelledOut: false };

export function objectsIn(zones: readonly Zone[], ...sorts: Sort[]): Referent {
  return { players: false, zones, sorts, spelledOut: false };
}

export function union(a: Referent, b: Referent): Referent {
  return {
    players: a.players || b.players,
    zones: [...new Set([...a.zones, ...b.zones])],
    sorts: [...new Set([...a.sorts, ...b.sorts])],
    spelledOut: a.spelledOut && b.spelledOut,
  };
}

export function isNothing(referent: Referent): boolean {
  return !referent.players && referent.zones.length === 0;
}

export function isCreature(referent: Referent): boolean {
  return referent.sorts.length > 0 && referent.sorts.every((sort) => sort === 'creature');
}

function sortOf(types: readonly (CardType | 'permanent' | 'any')[], isCreatureLike: boolean): Sort | null {
  if (types.includes('instant') || types.includes('sorcery')) return 'spell';
  if (types.includes('creature') || isCreatureLike) return 'creature';
  if (types.includes('planeswalker')) return 'planeswalker';
  return types.every((type) => type === 'permanent' || type === 'any') ? null : 'other';
}

export function sortOfBody(body: Body): Sort {
  return sortOf(body.types, body.subtypes?.includes('Vehicle') ?? false) ?? 'other';
}

function isCreatureSubtype(subtype: string): boolean {
  return subtype === 'Vehicle' || familyOf(subtype) === 'creature';
}

/** `otherwise` is what its objects are when the filter does not narrow them. */
export function sortsOfFilter(filter: Filter, otherwise: readonly Sort[] = ['permanent']): readonly Sort[] {
  const subtypes = listOf(filter.subtype);
  const types: (CardType | 'permanent' | 'any')[] = [...listOf(filter.type)];
  if (subtypes.some((subtype) => familyOf(subtype) === 'planeswalker')) types.push('planeswalker');
  const own = sortOf(types, subtypes.some(isCreatureSubtype));
  if (own !== null && own !== 'other') return [own];
  // An artifact among creatures is still a creature.
  const sorts = own === null || otherwise.every((sort) => sort === 'creature') ? otherwise : [own];
  return filter.any_of === undefined
    ? sorts
    : [...new Set(filter.any_of.flatMap((part) => sortsOfFilter(part, sorts)))];
}

/** What a place can take. */
export interface Need {
  readonly players: boolean;
  readonly zones: readonly Zone[];
}

export const NEEDS = {
  players: { players: true, zones: [] },
  objects: { players: false, zones: ZONES },
  permanents: { players: false, zones: ['battlefield'] },
  permanentsOrPlayers: { players: true, zones: ['battlefield'] },
  counterHolders: { players: true, zones: ['battlefield', 'exile'] },
  spells: { players: false, zones: ['stack'] },
  cardsInHand: { players: false, zones: ['hand'] },
  cardsInLibrary: { players: false, zones: ['library'] },
  cards: { players: false, zones: ['library', 'hand', 'graveyard', 'exile', 'command'] },
  cardsOrSpells: { players: false, zones: ['library', 'hand', 'graveyard', 'exile', 'command', 'stack'] },
  anything: { players: true, zones: ZONES },
} as const satisfies Record<string, Need>;

export function fits(referent: Referent, need: Need): boolean {
  const isAllowed = (zone: Zone): boolean => need.zones.includes(zone);
  if (referent.spelledOut || isNothing(referent))
    return (!referent.players || need.players) && referent.zones.every(isAllowed);
  return (referent.players && need.players) || referent.zones.some(isAllowed);
}

const ZONE_NOUNS: Readonly<Record<Zone, string>> = {
  battlefield: 'permanents',
  stack: 'spells',
  library: 'cards in a library',
  hand: 'cards in a hand',
  graveyard: 'cards in a graveyard',
  exile: 'cards in exile',
  command: 'objects in the command zone',
};

function nounsFor(zones: readonly Zone[]): string[] {
  if (zones.length === ZONES.length) return ['objects'];
  if (!NEEDS.cards.zones.every((zone) => zones.includes(zone))) return zones.map((zone) => ZONE_NOUNS[zone]);
  return ['cards', ...nounsFor(zones.filter((zone) => zone === 'stack' || zone === 'battlefield'))];
}

/** A need or a referent in words. */
export function describeKinds({ players, zones }: Need): string {
  return [...(players ? ['players'] : []), ...nounsFor(zones)].join(' or ');
}
