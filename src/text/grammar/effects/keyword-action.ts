// The keyword actions of CR 701 that need few words.
import type { Effect } from '../../../language/ability.ts';
import type { Quantity, Subject } from '../../../language/axes.ts';
import { DESIGNATIONS } from '../../../language/vocabulary.ts';
import { oneOf, only, unprinted, vocabulary } from '../../kit/choice.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { say, words } from '../../kit/template.ts';
import { numeral } from '../amounts/amount.ts';
import { patient } from '../nouns/subject.ts';
import { plural } from '../words/agreement.ts';
import { doer, object } from '../words/forward.ts';
import { subtype } from '../words/lexicon.ts';
import { times } from './repetition.ts';

function support(target: (count: Quantity) => Subject): Phrase<Effect> {
  return unprinted(
    say`support ${numeral}`.is((up_to) => ({
      do: 'put_counters',
      subject: target({ up_to }),
      counter: '+1/+1',
      amount: 1,
    })),
  );
}

export const keywordAction: Phrase<Effect> = oneOf<Effect>(
  say`adapt<s> ${numeral}`.is((amount) => ({ do: 'adapt', amount })),
  say`amass<es> ${plural(subtype)} ${numeral}`.is((subtype, amount) => ({ do: 'amass', subtype, amount })),
  say`amass<es> ${numeral}`.is((amount) => ({ do: 'amass', subtype: 'Zombie', amount })),
  say`bolster<s> ${numeral}`.is((amount) => ({ do: 'bolster', amount })),
  say`discover<s> ${numeral}`.is((amount) => ({ do: 'discover', amount })),
  say`<performs monstrosity|monstrosity> ${numeral}`.is((amount) => ({ do: 'monstrosity', amount })),
  say`investigate<s> ${times}`.is((amount) => ({ do: 'investigate', amount })),
  say`earthbend<s> ${numeral}`.is((amount) => ({
    do: 'earthbend',
    subject: { target: { type: 'land', controller: 'you' } },
    amount,
  })),
  say`earthbend<s> ${patient(object)} by ${numeral}`.is((subject, amount) => ({ do: 'earthbend', subject, amount })),
  words('populate<s>', { do: 'populate' }),
  words('proliferate<s>', { do: 'proliferate' }),
  say`regenerate<s> ${patient(object)}`.is((subject) => ({ do: 'regenerate', subject })),
  // CR 701.41a: a permanent supports other creatures.
  only(
    ({ voice }) => voice.kind === 'spell',
    support((count) => ({ target: { type: 'creature' }, count })),
  ),
  only(
    ({ voice }) => voice.kind !== 'spell',
    support((count) => ({ target: { type: 'creature', except_this: true }, count })),
  ),
  // CR 701.68a
  only(
    ({ actor }) => actor === 'you',
    unprinted(
      say`blight ${numeral}`.is((amount) => ({
        do: 'put_counters',
        subject: { choose: { type: 'creature', controller: 'you' } },
        counter: '-1/-1',
        amount,
      })),
    ),
  ),
);

/** Those that a permanent does. */
export const keywordStatement: Phrase<Effect> = oneOf<Effect>(
  say`${doer} explore<s> [|again]`.is((subject) => ({ do: 'explore', subject })),
  say`${doer} connive<s>`.is((subject) => ({ do: 'connive', subject })),
  say`${doer} become<s> saddled until end of turn`.is((subject) => ({
    do: 'designate',
    subject,
    designation: 'saddled',
  })),
  say`${doer} become<s> ${vocabulary(DESIGNATIONS)}`.is((subject, designation) => ({
    do: 'designate',
    subject,
    designation,
  })),
);
