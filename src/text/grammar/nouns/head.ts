// The head of a noun phrase: its types, subtypes and alternatives.
import type { Filter } from '../../../language/axes.ts';
import { FAMILY_TYPES, familyOf } from '../../../language/subtypes.ts';
import { CARD_TYPES, type CardType } from '../../../language/vocabulary.ts';
import { oneOf, optional, unread } from '../../kit/choice.ts';
import { sameValue } from '../../kit/data.ts';
import { series, several } from '../../kit/list.ts';
import type { Phrase, Wording } from '../../kit/phrase.ts';
import { say, wording, words } from '../../kit/template.ts';
import { statBound } from '../amounts/bound.ts';
import { compound, embedded, singular } from '../words/agreement.ts';
import { cardType, keywordName, nouns, subtype } from '../words/lexicon.ts';
import { adjective, OUTLAWS } from './adjective.ts';

const SORTS = ['card', 'spell', 'token', 'source', 'object', 'commander'] as const;
export type Sort = (typeof SORTS)[number];

export interface Head {
  /** Alternatives that each of the `alternatives` has: "[white or blue] instant or sorcery spell". */
  readonly either?: readonly Filter[];
  readonly alternatives?: readonly Filter[];
  readonly subtypes?: readonly string[];
  readonly types?: readonly (CardType | 'permanent')[];
  readonly sort?: Sort;
}

export interface NounParts {
  readonly other?: true;
  readonly adjectives?: readonly Filter[];
  readonly head: Head;
  readonly modifiers?: readonly Filter[];
}

/** Both words make a union. A class takes "and": "all artifacts and enchantments". */
export const union: Wording = wording(['or', 'and', 'and/or'], ({ hints }) => Number(hints.collective === true));

const BASIC_LAND: Filter = { type: 'land', supertype: 'basic' };

const nominal = oneOf<Filter>(
  words('basic land(s)', BASIC_LAND),
  say`${cardType}`.is((type) => ({ type })),
  say`${subtype}`.is((subtype) => ({ subtype })),
);
const typeWord = nouns([...CARD_TYPES, 'permanent']);
const outlaw = words('outlaw(s)', OUTLAWS);
const alternatives = optional(singular(oneOf(outlaw, several(oneOf(nominal, adjective), union))));
const subtypes = optional(singular(series(subtype)));
const typedNominal = oneOf<Filter>(nominal, unread(say`${subtype}`.is((subtype) => ({ type: 'permanent', subtype }))));
const lastNominal = oneOf<Filter>(
  say`${cardType} with ${keywordName}`.is((type, keyword) => ({ type, keyword })),
  unread(say`${cardType} with power ${embedded(statBound)}`.is((type, power) => ({ type, power }))),
  unread(say`${cardType} with toughness ${embedded(statBound)}`.is((type, toughness) => ({ type, toughness }))),
  typedNominal,
);

const plainHead: Phrase<Head> = oneOf<Head>(
  say`${alternatives} ${subtypes} ${optional(singular(series(typeWord)))} ${nouns(SORTS)}`.is(
    (alternatives, subtypes, types, sort) => ({ alternatives, subtypes, types, sort }),
  ),
  say`${oneOf(outlaw, several(typedNominal, union, lastNominal))}`.is((alternatives) => ({ alternatives })),
  say`${alternatives} ${subtypes} ${compound(typeWord)}`.is((alternatives, subtypes, types) => ({
    alternatives,
    subtypes,
    types,
  })),
  say`${alternatives} ${compound(subtype)}`.is((alternatives, subtypes) => ({ alternatives, subtypes })),
);

export const head: Phrase<Head> = oneOf<Head>(
  plainHead,
  say`${several(adjective, union)} ${plainHead}`.is((either, said) => ({ ...said, either })),
);

const OF_CREATURES: readonly string[] = ['power', 'toughness'];

/** Whether an alternative is a noun beside the words that end the head, and not a description of them. */
function standsAlone({ type, subtype }: Filter, { types = [], subtypes }: Head): boolean {
  const ending = types.filter((word) => word !== 'permanent');
  if (ending.length === 0) return subtypes !== undefined && type !== undefined;
  if (typeof subtype !== 'string') return type !== undefined;
  return !ending.some((word) => FAMILY_TYPES[familyOf(subtype)].includes(word));
}

/** In "artifact or non-Aura enchantment card", the last type belongs to the last alternative alone. */
function withLastApart(parts: NounParts, alternatives: readonly Filter[]): NounParts | undefined {
  const { types: [type, ...more] = [], subtypes, either, sort } = parts.head;
  // Without "card" or "spell" these are whole nouns, which are read as a list.
  if (sort === undefined || parts.adjectives || either || subtypes || more.length > 0) return undefined;
  const last = alternatives.at(-1);
  if (last === undefined || last.type !== undefined) return undefined;
  return { ...parts, head: { sort, alternatives: alternatives.with(-1, { ...last, type }) } };
}

/** The head as it is said, if only its last alternative has an adjective. */
export function withLastOpen(head: Head): Head {
  const { alternatives, types, sort } = head;
  const { type, ...quality } = alternatives?.at(-1) ?? {};
  const isPlain = Object.keys(quality).length === 0 || sameValue(alternatives?.at(-1), BASIC_LAND);
  if (!alternatives || types || !sort || typeof type !== 'string' || type === 'any' || isPlain) return head;
  return { ...head, alternatives: alternatives.with(-1, quality), types: [type] };
}

/** Gives each alternative of the head the words that are its own. */
export function regroup(parts: NounParts): NounParts | undefined {
  const { adjectives = [], head, modifiers = [] } = parts;
  const { either, alternatives, types = [] } = head;
  const withAlternatives = (changed: readonly Filter[], rest: Partial<NounParts>): NounParts => ({
    ...parts,
    ...rest,
    head: { ...head, alternatives: changed },
  });
  if (alternatives === undefined) return either ? withAlternatives(either, {}) : parts;
  // "Enchanted creature or enchantment creature" is two nouns.
  if (alternatives.some(({ type }) => types.some((word) => word === type))) return undefined;
  if (alternatives.slice(0, -1).some((member) => standsAlone(member, head))) return withLastApart(parts, alternatives);
  // "Creature or planeswalker that's black or red".
  const trailing = modifiers.find((said) => Object.keys(said).join() === 'any_of');
  const any_of = either ?? trailing?.any_of;
  if (any_of) {
    const members = alternatives.map((member) => ({ ...member, any_of }));
    return withAlternatives(members, either ? {} : { modifiers: modifiers.filter((said) => said !== trailing) });
  }
  // In "basic land or Gate card", only the land is basic.
  if (adjectives.at(-1)?.supertype === 'basic' && sameValue(alternatives[0], { type: 'land' }))
    return withAlternatives(alternatives.with(0, BASIC_LAND), { adjectives: adjectives.slice(0, -1) });
  // In "artifact or creature with power 4 or greater", only the creature has a power.
  const [first, ...others] = modifiers;
  const isStat = first !== undefined && Object.keys(first).every((field) => OF_CREATURES.includes(field));
  if (!isStat || !sameValue(alternatives.at(-1), { type: 'creature' })) return parts;
  return withAlternatives(alternatives.with(-1, { type: 'creature', ...first }), { modifiers: others });
}
