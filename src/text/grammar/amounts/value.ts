// An amount as a noun phrase.
import type { Amount, Subject } from '../../../language/axes.ts';
import { isRecord } from '../../../language/nodes.ts';
import { describe } from '../../discourse.ts';
import { convert, oneOf, optional, prefer, table, unprinted } from '../../kit/choice.ts';
import { contains } from '../../kit/data.ts';
import { list } from '../../kit/list.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { say, words } from '../../kit/template.ts';
import { occasion } from '../nouns/past.ts';
import { extreme, statName, traitName } from '../nouns/possession.ts';
import { aside, plural } from '../words/agreement.ts';
import { doers, group, possessive, value } from '../words/forward.ts';
import { cardinal, color, integer } from '../words/lexicon.ts';
import { deed, lastDeed } from '../words/mention.ts';
import { deedOf, haveDone, unit, type Variable, whatWasCast } from './unit.ts';
import { scale } from './variable.ts';

export const x: Phrase<Variable> = words('X', { of: 'x' });
export const rounding = table({ up: 'up', down: 'down' });

/** "Their power", of several, is each one's own and not their total. */
const single = convert<Subject, Subject>(possessive, {
  read: (subject, context) =>
    subject === 'you' || !describe(subject, context).plural || isLinked(subject) ? subject : undefined,
  print: (subject) => subject,
});

function isLinked(subject: Subject): boolean {
  return contains(subject, (node) => isRecord(node) && 'exiled_with_this' in node);
}

export const oneOwner: Phrase<Subject> = oneOf(
  prefer(
    (subject) => typeof subject === 'string' || !('target' in subject || 'top' in subject || 'class' in subject),
    single,
  ),
);
const many: Phrase<Subject> = prefer((subject, context) => describe(subject, context).plural, group);
const change = table({ life_gained: 'gained', life_lost: 'lost' });

export const lastDamage = (text: string): Phrase<string> => lastDeed(text, 'dealt damage');

const ofPlayers: Phrase<Variable> = oneOf<Variable>(
  say`${oneOwner} life total`.is((subject) => ({ of: 'life', subject })),
  say`the combined life total of ${many}`.is((subject) => ({ of: 'life', subject })),
  say`the life total of ${group}`.is((subject) => ({ of: 'life', subject })),
  say`${oneOwner} starting life total`.is((subject) => ({ of: 'starting_life', subject })),
  say`the starting life total of ${group}`.is((subject) => ({ of: 'starting_life', subject })),
  say`the [amount of|total amount of|] life ${oneOf(doers, haveDone)} ${change} this turn`.is((subject, of) => ({
    of,
    subject,
  })),
  say`the amount of life ${doers} lost last turn`.is((subject) => ({ of: 'life_lost_last_turn', subject })),
  say`your devotion to ${list(color)}`.is((colors) => ({ of: 'devotion', colors })),
  say`the [damage|total damage|amount of damage] [dealt|already dealt] to ${group} [|so far] this turn`.is(
    (subject) => ({
      of: 'happened',
      event: { event: 'damage', subject },
      total: true,
    }),
  ),
);

const ofObjects: Phrase<Variable> = oneOf<Variable>(
  say`${oneOwner} ${statName}`.is((subject, of) => ({ of, subject })),
  unprinted(say`${oneOwner} loyalty`.is((subject) => ({ of: 'counters', counter: 'loyalty', subject }))),
  say`the ${extreme} ${statName} among ${group}`.is((take, of, subject) => ({ of, subject, take })),
  say`the ${extreme} number of ${table({ colors: 'colors', mana_spent: 'mana spent', colors_spent: 'colors of mana spent' })} among ${group}`.is(
    (take, of, subject) => ({ of, subject, take }),
  ),
  say`the greatest number of ${group} that [have|share] a ${traitName} [in common|]`.is((subject, trait) => ({
    of: 'most_alike',
    trait,
    subject,
  })),
  say`the amount of mana spent to cast ${whatWasCast}`.is((subject) => ({ of: 'mana_spent', subject })),
  say`the total ${statName} of ${many}`.is((of, subject) => ({ of, subject })),
  say`the ${statName} of ${group}`.is((of, subject) => ({ of, subject })),
);

const ofEffects: Phrase<Variable> = oneOf<Variable>(
  prefer<Variable>(
    (amount, context) => deedOf(amount, context)?.kind === 'life',
    say`the [life|amount of life] ${deed}`.is((ref) => ({ of: 'this_way', ref })),
  ),
  say`the [damage|amount of damage] ${lastDamage('dealt this way')}`.is((ref) => ({ of: 'this_way', ref })),
  say`the number of cards ${deed} or sent elsewhere instead`.is((ref) => ({ of: 'this_way', ref, or_diverted: true })),
  say`the damage to those ${deed}`.is((ref) => ({ of: 'this_way', ref })),
  say`the [amount of|] excess damage ${lastDamage('dealt this way')}`.is((ref) => ({ of: 'excess_damage', ref })),
  unprinted(
    say`the [amount of|] excess damage dealt to that [creature|permanent] ${lastDamage('this way')}`.is((ref) => ({
      of: 'excess_damage',
      ref,
    })),
  ),
  say`the excess damage to those ${deed}`.is((ref) => ({ of: 'excess_damage', ref })),
);

const source: Phrase<Variable> = oneOf<Variable>(
  x,
  words('that [amount|number]', { of: 'event' }),
  ofPlayers,
  ofObjects,
  say`the [number|total number] of ${plural(unit)}`.same(),
  ofEffects,
  say`the total amount ${optional(say`before ${group}`.same())} of each time ${occasion}`.is((before, event) => ({
    of: 'happened',
    event,
    total: true,
    before,
  })),
  say`half ${value}, rounded ${rounding}`.is((amount, round) => ({ of: 'half', amount, round })),
  say`the sum of ${list(value)}`.is((amounts) => ({ of: 'sum', amounts })),
);

const term: Phrase<Amount> = oneOf<Amount>(
  integer,
  source,
  say`twice ${source}`.is((amount) => ({ ...amount, times: 2 })),
  say`minus ${source}`.is((amount) => ({ ...amount, times: -1 })),
  say`${oneOf(cardinal, integer)} times ${source}`.is((times, amount) => ({ ...amount, times })),
  unprinted(cardinal),
);

const negated = convert<Amount, Amount>(term, {
  read: (amount) => scale(amount, -1),
  print: (amount) => ((typeof amount === 'number' ? amount : (amount.times ?? 1)) < 0 ? scale(amount, -1) : undefined),
});

value.define(
  aside(
    oneOf<Amount>(
      say`${term} minus ${negated}`.is((first, second) => ({ of: 'sum', amounts: [first, second] })),
      say`${term} plus ${term}`.is((first, second) => ({ of: 'sum', amounts: [first, second] })),
      term,
    ),
  ),
);
