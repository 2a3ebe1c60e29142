// A filter as a noun phrase: adjectives, a head, and what follows it.
import type { Filter, History } from '../../../language/axes.ts';
import { isRecord } from '../../../language/nodes.ts';
import { listOf } from '../../../language/vocabulary.ts';
import { otherness } from '../../contrast.ts';
import { referentOf } from '../../discourse.ts';
import { convert, flag, oneOf, optional, prefer } from '../../kit/choice.ts';
import type { Context } from '../../kit/context.ts';
import { sameValue, without } from '../../kit/data.ts';
import { between, series } from '../../kit/list.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { say, words } from '../../kit/template.ts';
import { adjective, MODIFIED } from './adjective.ts';
import type { Head, NounParts, Sort } from './head.ts';
import { head, regroup, withLastOpen } from './head.ts';
import { anyModifier, atomsOf, conjoin, eitherPossession, modifier } from './modifier.ts';
import { possession } from './possession.ts';

// "Noncreature, nonland card".
const adjectiveLink = oneOf<unknown>(
  prefer<unknown>(
    (pair) => isRecord(pair) && Object.values(pair).every((atom) => isRecord(atom) && 'not' in atom),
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
  const added = otherness(filter, context);
  return added && conjoin([filter, added]);
}

/** The filter less what "other" would say, if it says that. */
export function withoutOther(filter: Filter, context: Context): Filter | undefined {
  if (filter.except_this === undefined && filter.not === undefined) return undefined;
  const added = otherness(filter, context);
  if (added?.except_this) return filter.except_this && without(filter, 'except_this');
  const kept = listOf(filter.not).filter((part) => !sameValue(part, added?.not));
  return kept.length < listOf(filter.not).length ? without({ ...filter, not: bare(some(kept)) }) : undefined;
}

/** Whether the alternatives say the type, so that the filter need not. */
export function isTypedByAlternatives({ any_of }: Filter): boolean {
  return any_of?.every((member) => member.type !== undefined || isTypedByAlternatives(member)) ?? false;
}

function sortOf({ zone, among, type, token, commander }: Filter, context: Context): Sort | undefined {
  const { setting } = context;
  if (zone === 'stack') return 'spell';
  const pool = among === undefined ? undefined : referentOf({ ref: among }, context);
  if ((pool?.zone === 'battlefield' || pool?.wasPermanent) && type !== 'any') return token ? 'token' : undefined;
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
  const isOfPermanents = sort === 'token' || sort === 'commander' || (sort === undefined && isNamed);
  const goesWithoutSaying = isOfPermanents && !isTypedByAlternatives(filter);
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
  ['blocking', 'blocking_or_blocked_by'],
  ['attacking', 'blocking_or_blocked_by'],
];

const oneQuality = oneOf(adjective, possession);

function split(whole: Filter, context: Context, alternativesInHead: boolean): NounParts {
  const lessOther = withoutOther(whole, context);
  const said = lessOther ?? whole;
  const pairs = PAIRS.map((fields): Filter => Object.fromEntries(fields.map((field) => [field, said[field]])))
    .filter((pair) => !Object.values(pair).includes(undefined) && modifier.print(pair, context))
    .filter((pair, index, all) => !pair.blocking_or_blocked_by || !all[index - 1]?.blocking_or_blocked_by);
  const filter = without(said, ...pairs.flatMap(Object.keys));
  const isModified = filter.controller === 'you' && sameValue(filter.any_of, MODIFIED.any_of);
  const isOneWord = isModified || (filter.any_of && oneQuality.print({ any_of: filter.any_of }, context));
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
  return { other: lessOther && true, adjectives, head: withLastOpen(head), modifiers: some(modifiers) };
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

/** The head's type, and one that a later "that's an artifact" adds. */
function bothTypes(first: Filter['type'] | null, second: Filter['type']): Filter['type'] | null {
  if (first === null || second === undefined || second === 'any') return first;
  if (second === 'permanent') return first === 'any' ? second : first;
  if (first === undefined || first === 'any' || first === 'permanent') return second;
  return bare([...new Set([...listOf(first), ...listOf(second)])]);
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
  const type = said ? bothTypes(typeOf(head, said), said.type) : null;
  if (!said || type === null) return undefined;
  const implied = sort === 'spell' ? 'stack' : sort === 'card' && context.setting === 'hand' ? 'hand' : undefined;
  const filter = without<Filter>({
    ...said,
    type,
    zone: said.zone ?? (said.among === undefined ? implied : undefined),
  });
  // What an effect affected may be named as it was: "each creature exiled this way".
  // Cards have no controller, so in "lands you control from among them" the last words belong to an earlier noun.
  const isAsItWas = sort === undefined && said.among !== undefined && said.controller === undefined;
  const isSource = sort === 'source' && context.setting === 'sources' && filter.zone === undefined;
  if (!isAsItWas && !isSource && (sortOf(filter, context) ?? 'object') !== (sort ?? 'object')) return undefined;
  return other ? withOther(filter, context) : filter;
}

export function nounWith(alternativesInHead: boolean): Phrase<Filter> {
  return convert<NounParts, Filter>(parts, {
    read: join,
    print: (filter, context) =>
      isRecord(filter) && !('ability' in filter) ? split(filter, context, alternativesInHead) : undefined,
  });
}
