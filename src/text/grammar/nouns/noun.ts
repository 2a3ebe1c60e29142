// Any filter as a noun: one of objects, one of abilities, or two with "or" between them.
import type { Filter } from '../../../language/axes.ts';
import { convert, defaulting, oneOf, only, optional, table, unprinted, unread } from '../../kit/choice.ts';
import type { Context } from '../../kit/context.ts';
import { sameValue, without } from '../../kit/data.ts';
import { series } from '../../kit/list.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { within } from '../../kit/scope.ts';
import { constant, say, wording, words } from '../../kit/template.ts';
import { noun } from '../words/forward.ts';
import { nouns } from '../words/lexicon.ts';
import { isTypedByAlternatives, nounWith } from './filter.ts';
import { anyModifier, atomsOf, conjoin } from './modifier.ts';

/** A part of a filter needs no type, and then it is any. */
function typed(phrase: Phrase<Filter>): Phrase<Filter> {
  return defaulting(phrase, (filter) => (isTypedByAlternatives(filter) ? {} : { type: 'any' }));
}

const simple = oneOf(nounWith(true));
const ability = constant(nouns(['ability']), 'ability');
const details = optional(convert<readonly Filter[], Filter>(series(anyModifier), { read: conjoin, print: atomsOf }));

function abilityOf(kind: Phrase<Filter['ability']>): Phrase<Filter> {
  return convert<readonly [Filter['ability'], Filter | undefined], Filter>(
    say`${kind} ${ability} ${details}`.is((sort, said) => [sort, said]),
    {
      read: ([sort, said = {}]) => conjoin([{ type: 'any', zone: 'stack', ability: sort }, said]),
      print(filter) {
        const said = without(filter, 'type', 'zone', 'ability');
        return [filter.ability, Object.keys(said).length > 0 ? said : undefined];
      },
    },
  );
}

/** After "spell or". */
export const anyAbility: Phrase<Filter> = abilityOf(words('', 'any'));
const abilityKind = table({ any: 'activated [or|and] triggered', activated: 'activated', triggered: 'triggered' });

const WHERE = ['zone', 'owner', 'controller', 'among'] as const;
type Pair = readonly [Filter, Filter];

/** Where the second is, and whose, is said of both. */
function eitherOf(pair: Phrase<Pair>): Phrase<Filter> {
  return convert<Pair, Filter>(pair, {
    read([first, second]) {
      const { zone, owner, controller, among } = second;
      const isSameWhere = WHERE.every((field) => sameValue(first[field], second[field]));
      if (!isSameWhere && (zone === 'stack' || WHERE.some((field) => first[field] !== undefined))) return undefined;
      // As in "Mountain or Plains", a subtype needs no type of its own.
      const isUnsaid = ({ type, subtype }: Filter): boolean =>
        type === 'any' || (type === 'permanent' && subtype !== undefined && !zone && !among);
      const any_of = [first, second].map((member) => without(member, ...WHERE, isUnsaid(member) ? 'type' : ''));
      const types = [first, second].filter(isUnsaid).map(({ type }) => type);
      if (types.length === 2 && types[0] !== types[1]) return undefined;
      const [type] = types;
      return without<Filter>({ type, any_of, zone, owner, controller, among });
    },
    print(filter) {
      const [first, second] = filter.any_of ?? [];
      if (!first || !second) return undefined;
      const shared = without<Filter>({ type: filter.type, zone: filter.zone === 'stack' ? 'stack' : undefined });
      return [
        { ...shared, ...first },
        { ...shared, ...second, ...without(filter, 'type', 'any_of') },
      ];
    },
  });
}

function placed(isCard: boolean): Phrase<Filter> {
  const check = (filter: Filter, { setting }: Context): Filter | undefined => {
    const isPlaced = setting === 'cards' || (filter.zone ?? 'stack') !== 'stack' || filter.among !== undefined;
    return isPlaced === isCard ? filter : undefined;
  };
  return convert(typed(simple), { read: check, print: check });
}

// "A creature card and/or a land card" is up to one of each, which no filter says.
const orAnother = wording(['or a', 'and/or', 'or'], ({ plural }) => Number(plural));
const firstCard = oneOf(within({ setting: 'cards' }, typed(simple)), unprinted(placed(true)));

/** "[An] instant card or a card with flash". */
const eitherCard = eitherOf(say`${firstCard} ${orAnother} ${placed(true)}`.is((first, second) => [first, second]));
const eitherPermanent = eitherOf(say`${placed(false)} or a ${placed(false)}`.is((first, second) => [first, second]));
const anyOther = nounWith(false);

noun.define(
  within(
    { mood: 'present' },
    typed(
      oneOf(
        simple,
        abilityOf(abilityKind),
        eitherCard,
        only(({ plural }) => !plural, eitherPermanent),
        unread(anyOther),
        unread(say`${abilityKind} ${ability} like a ${anyOther}`.is((sort, said) => ({ ...said, ability: sort }))),
      ),
    ),
    'topic',
    'doer',
  ),
);
