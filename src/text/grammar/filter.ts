// A filter as a noun phrase: adjectives, a head, and what follows it.
import type { Filter, Subject } from '../../language/axes.ts';
import { CARD_TYPES, type CardType, listOf } from '../../language/vocabulary.ts';
import { convert, defaulting, oneOf, optional, prefer, unread } from '../kit/choice.ts';
import type { Context } from '../kit/context.ts';
import { isFields, merge, singleFields, without } from '../kit/data.ts';
import { between, list, series, several } from '../kit/list.ts';
import type { Phrase, Wording } from '../kit/phrase.ts';
import { within } from '../kit/scope.ts';
import { say, silent, wording, words } from '../kit/template.ts';
import { compound, embedded, relative, singular } from './agreement.ts';
import { noun, someDoer } from './forward.ts';
import { cardName, cardType, keywordName, nouns, subtype } from './lexicon.ts';
import { ownName } from './mention.ts';
import { place } from './place.ts';
import { adjective, possession, trait } from './quality.ts';

const SORTS = ['card', 'spell', 'token', 'source', 'object'] as const;
type Sort = (typeof SORTS)[number];

interface Head {
  readonly alternatives?: readonly Filter[];
  readonly subtypes?: readonly string[];
  readonly types?: readonly (CardType | 'permanent')[];
  readonly sort?: Sort;
}

interface NounParts {
  readonly adjectives?: readonly Filter[];
  readonly head: Head;
  readonly modifiers?: readonly Filter[];
}

/** Both words make a union. A class takes "and": "all artifacts and enchantments". */
export const union: Wording = wording(['or', 'and', 'and/or'], ({ hints }) => Number(hints.collective === true));

const nominal = oneOf<Filter>(
  say`${cardType}`.is((type) => ({ type })),
  say`${subtype}`.is((subtype) => ({ subtype })),
);
const typeWord = nouns([...CARD_TYPES, 'permanent']);
const alternatives = optional(singular(several(oneOf(nominal, adjective), union)));
const subtypes = optional(singular(series(subtype)));
const typedNominal = oneOf<Filter>(nominal, unread(say`${subtype}`.is((subtype) => ({ type: 'permanent', subtype }))));
const lastNominal = oneOf<Filter>(
  say`${cardType} with ${keywordName}`.is((type, keyword) => ({ type, keyword })),
  typedNominal,
);

const head: Phrase<Head> = oneOf<Head>(
  say`${alternatives} ${subtypes} ${optional(singular(series(typeWord)))} ${nouns(SORTS)}`.is(
    (alternatives, subtypes, types, sort) => ({ alternatives, subtypes, types, sort }),
  ),
  say`${several(typedNominal, union, lastNominal)}`.is((alternatives) => ({ alternatives })),
  say`${alternatives} ${subtypes} ${compound(typeWord)}`.is((alternatives, subtypes, types) => ({
    alternatives,
    subtypes,
    types,
  })),
  say`${alternatives} ${compound(subtype)}`.is((alternatives, subtypes) => ({ alternatives, subtypes })),
);

const FIELD_ORDER: readonly (keyof Filter)[] = [
  ...(['except_this', 'tapped', 'attacking', 'blocking', 'token', 'not', 'supertype', 'color', 'controller'] as const),
  ...(['owner', 'name', 'keyword', 'power', 'toughness', 'mana_value', 'counter', 'attachment'] as const),
];

/** One filter for each thing that the filter says. */
function atomsOf(filter: Filter): Filter[] {
  return singleFields(filter, FIELD_ORDER).flatMap((atom) =>
    atom.not ? listOf(atom.not).map((not) => ({ not })) : [atom],
  );
}

function conjoin(atoms: readonly Filter[]): Filter | undefined {
  return merge(atoms, (field, a, b) => (field === 'not' || field === 'subtype' ? [a, b].flat() : undefined));
}

/** Several fields after one word: "with flying and power 2 or less". */
function conjoined(atom: Phrase<Filter>): Phrase<Filter> {
  return convert<readonly Filter[], Filter>(list(atom), { read: conjoin, print: atomsOf });
}

function relation(verb: string): Phrase<'opponent' | Subject> {
  const said = silent(words(verb, undefined));
  return oneOf<'opponent' | Subject>(
    prefer((_, { hints }) => hints.collective === true, words(`your opponents ${verb.replace('<s>', '')}`, 'opponent')),
    words(`an opponent ${verb.replace('<s>', 's')}`, 'opponent'),
    embedded(say`${someDoer} ${said}`.same()),
  );
}

const nameOf: Phrase<string> = oneOf(
  convert<null, string>(
    say`${ownName}`.is(() => null),
    { read: (_, { voice }) => voice.name, print: () => null },
  ),
  prefer((name) => name !== 'chosen', cardName),
);

const modifier: Phrase<Filter> = oneOf<Filter>(
  say`${relation('control<s>')}`.is((controller) => ({ controller })),
  say`${relation('cast<s>')}`.is((controller) => ({ controller, zone: 'stack' })),
  say`${relation('own<s>')}`.is((owner) => ({ owner })),
  words("you don't control", { not: { controller: 'you' } }),
  words("you don't own", { not: { owner: 'you' } }),
  words('of the chosen color', { color: 'chosen' }),
  words('of the chosen type', { subtype: 'chosen' }),
  say`named ${nameOf}`.is((name) => ({ name })),
  say`without ${keywordName}`.is((keyword) => ({ not: { keyword } })),
);

const possessions = say`with ${conjoined(possession)}`.same();
const traits = say`that ${relative(conjoined(trait))}`.same();

// "Noncreature, nonland card".
const adjectiveLink = oneOf<unknown>(
  prefer<unknown>(
    (pair) => isFields(pair) && Object.values(pair).every((atom) => isFields(atom) && 'not' in atom),
    between(','),
  ),
  between(''),
);

const before = optional(series(adjective, adjectiveLink));
const behind = optional(series(oneOf(modifier, place, possessions, traits)));

const parts: Phrase<NounParts> = say`${before} ${head} ${behind}`.is((adjectives, head, modifiers) => ({
  adjectives,
  head,
  modifiers,
}));

/** Whether the alternatives say the type, so that the filter need not. */
export function isTypedByAlternatives({ any_of }: Filter): boolean {
  return any_of?.every((member) => member.type !== undefined || isTypedByAlternatives(member)) ?? false;
}

function sortOf({ zone, among, type, token }: Filter, { setting }: Context): Sort | undefined {
  if (zone === 'stack') return 'spell';
  if (zone !== undefined || among !== undefined) {
    if (setting !== 'casting') return 'card';
    return type === 'land' ? undefined : 'spell';
  }
  if (setting === 'cards') return 'card';
  if (type === 'any') return setting === 'sources' ? 'source' : 'object';
  return token ? 'token' : undefined;
}

function some<T>(items: readonly T[]): readonly T[] | undefined {
  return items.length > 0 ? items : undefined;
}

function headOf(filter: Filter, alternatives: Head['alternatives'], context: Context): Head {
  const subtypes = some(listOf(filter.subtype).filter((word) => word !== 'chosen'));
  const sort = sortOf(filter, context);
  const isNamed = subtypes !== undefined || (alternatives?.every((member) => 'subtype' in member) ?? false);
  const goesWithoutSaying = sort === 'token' || (sort === undefined && isNamed && !isTypedByAlternatives(filter));
  const said = filter.type === 'permanent' && goesWithoutSaying ? [] : listOf(filter.type);
  const types = some(said.filter((word) => word !== 'any'));
  return { alternatives, subtypes, types, sort: sort ?? (types || subtypes || alternatives ? undefined : 'object') };
}

function split(filter: Filter, context: Context, alternativesInHead: boolean): NounParts {
  const alternatives = alternativesInHead && filter.keyword === undefined ? filter.any_of : undefined;
  const head = headOf(filter, alternatives, context);
  const { zone, owner, among, controller } = filter;
  const isImplied = zone === 'stack' || (zone === 'hand' && context.setting === 'hand' && owner === undefined);
  const isCast = zone === 'stack' && context.lasting && controller !== undefined;
  const inZone = zone !== undefined && !isImplied;
  const taken = [alternatives && 'any_of', head.sort === 'token' && 'token', inZone && 'owner', isCast && 'controller'];
  let left = atomsOf(without(filter, 'type', 'subtype', 'zone', 'among', ...taken.map(String)));
  if (listOf(filter.subtype).includes('chosen')) left.push({ subtype: 'chosen' });
  const take = (phrase: Phrase<Filter>): Filter[] => {
    const fitting = left.filter((atom) => phrase.print(atom, context));
    left = left.filter((atom) => !fitting.includes(atom));
    return fitting;
  };
  const together = (atoms: readonly Filter[]): Filter[] => (atoms.length > 0 ? [conjoin(atoms) ?? {}] : []);
  const adjectives = some(take(adjective));
  const modifiers = [
    ...(isCast ? [{ controller, zone }] : []),
    ...take(modifier),
    ...together(take(possession)),
    ...(inZone ? [without({ zone, owner })] : []),
    ...(among === undefined ? [] : [{ among }]),
    ...together(left),
  ];
  return { adjectives, head, modifiers: some(modifiers) };
}

function bare<T>(items: readonly T[] | undefined): T | readonly T[] | undefined {
  return items?.length === 1 ? items[0] : items;
}

function typeOf({ types, sort }: Head, said: Filter): Filter['type'] | null {
  if (types === undefined) {
    if (isTypedByAlternatives(said)) return undefined;
    return sort === undefined || sort === 'token' ? 'permanent' : 'any';
  }
  const cardTypes = types.filter((word) => word !== 'permanent');
  if (cardTypes.length === types.length) return bare(cardTypes);
  return cardTypes.length === 0 ? 'permanent' : null;
}

function join({ adjectives = [], head, modifiers = [] }: NounParts, context: Context): Filter | undefined {
  const { sort } = head;
  const token = sort === 'token' ? true : undefined;
  const said = conjoin([
    { subtype: bare(head.subtypes), any_of: head.alternatives, token },
    ...adjectives,
    ...modifiers,
  ]);
  const type = said ? typeOf(head, said) : null;
  if (!said || type === null) return undefined;
  const implied = sort === 'spell' ? 'stack' : sort === 'card' && context.setting === 'hand' ? 'hand' : undefined;
  const filter = without<Filter>({
    type,
    ...said,
    zone: said.zone ?? (said.among === undefined ? implied : undefined),
  });
  return (sortOf(filter, context) ?? 'object') === (sort ?? 'object') ? filter : undefined;
}

function nounWith(alternativesInHead: boolean): Phrase<Filter> {
  return convert<NounParts, Filter>(parts, {
    read: join,
    print: (filter, context) => (isFields(filter) ? split(filter, context, alternativesInHead) : undefined),
  });
}

noun.define(
  within(
    { mood: 'present' },
    // A part of a filter needs no type, and then it is any.
    defaulting(oneOf(nounWith(true), unread(nounWith(false))), (filter) =>
      isTypedByAlternatives(filter) ? {} : { type: 'any' },
    ),
    'topic',
    'doer',
  ),
);
