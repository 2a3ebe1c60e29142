// A filter as a noun phrase: adjectives, a head, and what follows it.
import type { Filter, History } from '../../language/axes.ts';
import { CARD_TYPES, type CardType, listOf } from '../../language/vocabulary.ts';
import { otherThan } from '../contrast.ts';
import { referentOf } from '../discourse.ts';
import { convert, flag, oneOf, optional, prefer, unread } from '../kit/choice.ts';
import type { Context } from '../kit/context.ts';
import { isFields, sameValue, without } from '../kit/data.ts';
import { between, series, several } from '../kit/list.ts';
import type { Phrase, Wording } from '../kit/phrase.ts';
import { say, wording, words } from '../kit/template.ts';
import { adjective, MODIFIED, OUTLAWS } from './adjective.ts';
import { compound, embedded, singular } from './agreement.ts';
import { statBound } from './bound.ts';
import { cardType, keywordName, nouns, subtype } from './lexicon.ts';
import { anyModifier, atomsOf, conjoin, eitherPossession, modifier } from './modifier.ts';
import { possession } from './possession.ts';

const SORTS = ['card', 'spell', 'token', 'source', 'object', 'commander'] as const;
type Sort = (typeof SORTS)[number];

interface Head {
  /** Alternatives that each of the `alternatives` has: "[white or blue] instant or sorcery spell". */
  readonly either?: readonly Filter[];
  readonly alternatives?: readonly Filter[];
  readonly subtypes?: readonly string[];
  readonly types?: readonly (CardType | 'permanent')[];
  readonly sort?: Sort;
}

interface NounParts {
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

const head: Phrase<Head> = oneOf<Head>(
  plainHead,
  say`${several(adjective, union)} ${plainHead}`.is((either, said) => ({ ...said, either })),
);

// "Noncreature, nonland card".
const adjectiveLink = oneOf<unknown>(
  prefer<unknown>(
    (pair) => isFields(pair) && Object.values(pair).every((atom) => isFields(atom) && 'not' in atom),
    between(','),
  ),
  between(''),
);

const before = optional(series(oneOf(adjective, words('modified', MODIFIED)), adjectiveLink));
const behind = optional(series(anyModifier));

const parts: Phrase<NounParts> = say`${flag('other')} ${before} ${head} ${behind}`.is(
  (other, adjectives, head, modifiers) => ({
    other,
    adjectives,
    head,
    modifiers,
  }),
);

/** Adds what "other" means here. */
export function withOther(filter: Filter, context: Context): Filter | undefined {
  const is = otherThan(filter, context);
  return is && conjoin([filter, is === 'this' ? { except_this: true } : { not: { is } }]);
}

/** The filter less what "other" would say, if it says that. */
export function withoutOther(filter: Filter, context: Context): Filter | undefined {
  if (filter.except_this === undefined && filter.not === undefined) return undefined;
  const is = otherThan(filter, context);
  if (is === 'this') return filter.except_this && without(filter, 'except_this');
  const kept = listOf(filter.not).filter((part) => !sameValue(part, { is }));
  return is && kept.length < listOf(filter.not).length ? without({ ...filter, not: bare(some(kept)) }) : undefined;
}

/** Whether the alternatives say the type, so that the filter need not. */
export function isTypedByAlternatives({ any_of }: Filter): boolean {
  return any_of?.every((member) => member.type !== undefined || isTypedByAlternatives(member)) ?? false;
}

function sortOf({ zone, among, type, token, commander }: Filter, context: Context): Sort | undefined {
  const { setting } = context;
  if (zone === 'stack') return 'spell';
  const pool = among === undefined ? undefined : referentOf({ ref: among }, context);
  if (pool?.zone === 'battlefield' && type !== 'any') return token ? 'token' : undefined;
  if (zone !== undefined || among !== undefined) {
    if (setting !== 'casting') return 'card';
    return type === 'land' ? undefined : 'spell';
  }
  if (setting === 'cards') return 'card';
  if (type === 'any') return setting === 'sources' ? 'source' : 'object';
  if (token) return 'token';
  return commander && type === 'permanent' ? 'commander' : undefined;
}

function some<T>(items: readonly T[]): readonly T[] | undefined {
  return items.length > 0 ? items : undefined;
}

function headOf(filter: Filter, alternatives: Head['alternatives'], context: Context): Head {
  const subtypes = some(listOf(filter.subtype).filter((word) => word !== 'chosen'));
  const sort = sortOf(filter, context);
  const isNamed = subtypes !== undefined || (alternatives?.some((member) => 'subtype' in member) ?? false);
  const goesWithoutSaying =
    sort === 'token' || sort === 'commander' || (sort === undefined && isNamed && !isTypedByAlternatives(filter));
  const said = filter.type === 'permanent' && goesWithoutSaying ? [] : listOf(filter.type);
  const types = some(said.filter((word) => word !== 'any'));
  const either = alternatives?.[0]?.any_of;
  if (either && alternatives.every((member) => sameValue(member.any_of, either)))
    return {
      ...headOf(
        filter,
        alternatives.map((member) => without(member, 'any_of')),
        context,
      ),
      either,
    };
  return { alternatives, subtypes, types, sort: sort ?? (types || subtypes || alternatives ? undefined : 'object') };
}

/** The fields that one modifier says together. */
const PAIRS: readonly (readonly (keyof Filter)[])[] = [
  ['zone', 'exiled_with_this'],
  ['blocking', 'facing'],
  ['attacking', 'facing'],
];

function split(whole: Filter, context: Context, alternativesInHead: boolean): NounParts {
  const lessOther = withoutOther(whole, context);
  const said = lessOther ?? whole;
  const pairs = PAIRS.map((fields): Filter => Object.fromEntries(fields.map((field) => [field, said[field]])))
    .filter((pair) => !Object.values(pair).includes(undefined) && modifier.print(pair, context))
    .filter((pair, index, all) => !pair.facing || !all[index - 1]?.facing);
  const filter = without(said, ...pairs.flatMap(Object.keys));
  const isModified = filter.controller === 'you' && sameValue(filter.any_of, MODIFIED.any_of);
  const isOneWord = isModified || (filter.any_of && adjective.print({ any_of: filter.any_of }, context));
  const alternatives = alternativesInHead && !isOneWord && filter.keyword === undefined ? filter.any_of : undefined;
  const head = headOf(said, alternatives, context);
  const { zone, owner, among, controller } = filter;
  const isImplied = zone === 'stack' || (zone === 'hand' && context.setting === 'hand' && owner === undefined);
  const isCast = zone === 'stack' && context.lasting && controller !== undefined;
  const inZone = zone !== undefined && !isImplied;
  const taken = [
    (alternatives || isModified) && 'any_of',
    head.sort === 'token' && 'token',
    head.sort === 'commander' && 'commander',
    inZone && 'owner',
    isCast && 'controller',
  ];
  let left = atomsOf(without(filter, 'type', 'subtype', 'zone', 'among', ...taken.map(String)));
  if (listOf(filter.subtype).includes('chosen')) left.push({ subtype: 'chosen' });
  const take = (phrase: Phrase<Filter>): Filter[] => {
    const fitting = left.filter((atom) => phrase.print(atom, context));
    left = left.filter((atom) => !fitting.includes(atom));
    return fitting;
  };
  const together = (atoms: readonly Filter[]): Filter[] => (atoms.length > 0 ? [conjoin(atoms) ?? {}] : []);
  const adjectives = some([...(isModified ? [MODIFIED] : []), ...take(adjective)]);
  const modifiers = [
    ...(isCast ? [{ controller, zone }] : []),
    ...take(modifier),
    ...pairs,
    ...together(take(possession)),
    ...take(eitherPossession),
    ...(inZone ? [without({ zone, owner })] : []),
    ...(among === undefined ? [] : [{ among }]),
    ...together(left),
  ];
  return { other: lessOther && true, adjectives, head, modifiers: some(modifiers) };
}

function bare<T>(items: readonly T[] | undefined): T | readonly T[] | undefined {
  return items?.length === 1 ? items[0] : items;
}

function typeOf({ types, sort }: Head, said: Filter): Filter['type'] | null {
  if (types === undefined) {
    if (isTypedByAlternatives(said)) return undefined;
    return sort === undefined || sort === 'token' || sort === 'commander' ? 'permanent' : 'any';
  }
  const cardTypes = types.filter((word) => word !== 'permanent');
  if (cardTypes.length === types.length) return bare(cardTypes);
  return cardTypes.length === 0 ? 'permanent' : null;
}

const OF_CREATURES: readonly string[] = ['power', 'toughness'];

/** Gives each alternative of the head the words that are its own. */
function regroup(parts: NounParts): NounParts | undefined {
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

const CAST_FROM: Readonly<Partial<Record<string, History>>> = {
  hand: 'was_cast_from_hand',
  graveyard: 'was_cast_from_graveyard',
  exile: 'was_cast_from_exile',
};

/** A spell "from your graveyard" is on the stack, and was cast from there. */
function castFrom(modifier: Filter): Filter {
  const history = CAST_FROM[modifier.zone ?? ''];
  return history && !modifier.exiled_with_this ? { ...without(modifier, 'zone'), history } : modifier;
}

function join(whole: NounParts, context: Context): Filter | undefined {
  const parts = regroup(whole);
  if (!parts) return undefined;
  const { head, other, adjectives = [] } = parts;
  const { sort, alternatives: any_of } = head;
  const isCast = sort === 'spell' && context.setting !== 'casting';
  const modifiers = (parts.modifiers ?? []).map((said) => (isCast ? castFrom(said) : said));
  const [token, commander] = [sort === 'token' || undefined, sort === 'commander' || undefined];
  const said = conjoin([{ subtype: bare(head.subtypes), any_of, token, commander }, ...adjectives, ...modifiers]);
  if (adjectives.some((word) => sameValue(word, MODIFIED)) && said?.controller !== 'you') return undefined;
  const type = said ? typeOf(head, said) : null;
  if (!said || type === null) return undefined;
  const implied = sort === 'spell' ? 'stack' : sort === 'card' && context.setting === 'hand' ? 'hand' : undefined;
  const filter = without<Filter>({
    type,
    ...said,
    zone: said.zone ?? (said.among === undefined ? implied : undefined),
  });
  // What an effect affected may be named as it was: "each creature exiled this way".
  const isAsItWas = sort === undefined && said.among !== undefined;
  if (!isAsItWas && (sortOf(filter, context) ?? 'object') !== (sort ?? 'object')) return undefined;
  return other ? withOther(filter, context) : filter;
}

export function nounWith(alternativesInHead: boolean): Phrase<Filter> {
  return convert<NounParts, Filter>(parts, {
    read: join,
    print: (filter, context) =>
      isFields(filter) && !('ability' in filter) ? split(filter, context, alternativesInHead) : undefined,
  });
}
