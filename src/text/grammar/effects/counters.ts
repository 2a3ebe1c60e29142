// Putting and removing counters, on permanents and on players.
import type { Effect } from '../../../language/ability.ts';
import type { Amount } from '../../../language/axes.ts';
import { describe } from '../../discourse.ts';
import { convert, oneOf, only, optional, prefer, spelled, unprinted } from '../../kit/choice.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { say, words } from '../../kit/template.ts';
import { measured } from '../amounts/amount.ts';
import { patient, recipient } from '../nouns/subject.ts';
import { plural } from '../words/agreement.ts';
import { doer, group, object } from '../words/forward.ts';
import { counterKind } from '../words/lexicon.ts';
import { COUNTERS } from './destination.ts';

function some<T extends object>(what: Phrase<T>): Phrase<T & { readonly amount: Amount }> {
  return measured(COUNTERS, what, (amount, said) => ({ ...said, amount }));
}

const onto = oneOf(
  say`[|additional] ${counterKind} counter(s) on ${recipient}`.is((counter, subject) => ({ counter, subject })),
  say`counter(s) of each kind already there on ${recipient}`.is((subject) => ({ subject })),
);
/** "Two +1/+1 counters on target creature". */
export const placed = some(onto);
const shared = say`${counterKind} counter(s) among ${object}`.is((counter, subject) => ({ counter, subject }));
const kind = optional(counterKind);
const removed = oneOf(
  say`${kind} counter(s) from ${oneOf(recipient, patient(object))}`.is((counter, subject) => ({ counter, subject })),
  say`${kind} counter(s) from among ${patient(group)}`.is((counter, subject) => ({
    counter,
    subject,
    from_among: true,
  })),
);

const MOST_SYMBOLS = 6;

/** CR 107.14 */
const energy: Phrase<{ readonly amount: Amount }> = oneOf<{ readonly amount: Amount }>(
  convert<string, { readonly amount: Amount }>(spelled(/^(\{E\})+$/), {
    read: (symbols) => ({ amount: symbols.length / '{E}'.length }),
    print: ({ amount }) =>
      typeof amount === 'number' && amount > 0 && amount <= MOST_SYMBOLS ? '{E}'.repeat(amount) : undefined,
  }),
  measured({ figures: 'words', one: '', forEach: true, equal: 'an amount of' }, words('{E}', {}), (amount, said) => ({
    ...said,
    amount,
  })),
);

export const counters: Phrase<Effect> = oneOf<Effect>(
  say`double<s> the number of ${counterKind} counters on ${recipient}`.is((counter, subject) => ({
    do: 'put_counters',
    subject,
    counter,
    amount: 'as_many',
  })),
  say`double<s> the number of each kind of counter on ${recipient}`.is((subject) => ({
    do: 'put_counters',
    subject,
    amount: 'as_many',
  })),
  say`put<s> ${placed}`.is((said) => ({ do: 'put_counters', ...said })),
  say`distribute<s> ${some(shared)}`.is((said) => ({ do: 'put_counters', ...said, divided: true })),
  say`remove<s> all ${plural(removed)}`.is((said) => ({ do: 'remove_counters', ...said, amount: 'all' })),
  only(
    ({ link, actor }) => link === 'payment' && actor === 'you',
    say`pay ${energy}`.is((said) => ({ do: 'remove_counters', subject: 'you', counter: 'energy', ...said })),
  ),
  only(
    ({ link, actor }) => link !== 'stop' && link !== 'trigger' && actor === 'you',
    unprinted(say`get ${energy}`.is((said) => ({ do: 'put_counters', subject: 'you', counter: 'energy', ...said }))),
  ),
  say`remove<s> ${some(removed)}`.is((said) => ({ do: 'remove_counters', ...said })),
);

const player = prefer((subject, context) => describe(subject, context).kind === 'player', doer);

/** A player gets and loses counters, where a permanent has them put on it. */
export const playerCounters: Phrase<Effect> = prefer<Effect>(
  (said) => !('amount' in said && said.amount === 'as_many'),
  oneOf<Effect>(
    say`${player} lose<s> all ${kind} counters`.is((subject, counter) => ({
      do: 'remove_counters',
      subject,
      counter,
      amount: 'all',
    })),
    say`${player} get<s> ${energy}`.is((subject, said) => ({
      do: 'put_counters',
      subject,
      counter: 'energy',
      ...said,
    })),
    say`${player} get<s> ${some(say`${counterKind} counter(s)`.is((counter) => ({ counter })))}`.is(
      (subject, said) => ({
        do: 'put_counters',
        subject,
        ...said,
      }),
    ),
  ),
);
