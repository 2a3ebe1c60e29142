// What is so of an object.
import type { Condition, Filter, Subject } from '../../../language/axes.ts';
import { isRecord } from '../../../language/nodes.ts';
import type { Zone } from '../../../language/vocabulary.ts';
import { describe, referentOf } from '../../discourse.ts';
import { convert, oneOf, only, optional, prefer, table, unprinted } from '../../kit/choice.ts';
import type { Context } from '../../kit/context.ts';
import { sameValue } from '../../kit/data.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { after, hinted, lands, within } from '../../kit/scope.ts';
import { say, silent, words } from '../../kit/template.ts';
import { howMany, SOME } from '../amounts/bound.ts';
import { ownSpell } from '../amounts/unit.ts';
import { complement, lackOfQuality, quality } from '../nouns/quality.ts';
import { likeDoer, plural } from '../words/agreement.ts';
import { doer, group, possessive, something } from '../words/forward.ts';
import { costName, counterKind } from '../words/lexicon.ts';
import { remember, self } from '../words/mention.ts';
import { isSettled } from './fact.ts';

const anObject = oneOf(
  convert<Subject, Subject>(doer, {
    read: (subject, context) =>
      describe(subject, context).kind === 'player' || (isRecord(subject) && 'choose' in subject) ? undefined : subject,
    print: (subject) => subject,
  }),
);
const one: Phrase<Subject> = oneOf(
  convert<Subject, Subject>(anObject, {
    read: (subject) => (isSettled(subject) ? subject : undefined),
    print: (subject) => subject,
  }),
);
const counters = say`${optional(counterKind)} counter(s) on [it|them|him|her]`.same();
/** An object that has left a zone is still read as it was there, so these count what is there now. */
const whereabouts: Phrase<Condition> = oneOf<Condition>(
  say`${silent(thisIn('graveyard'))} is in your graveyard ${lands('zone', 'graveyard')}`.is(() => ({
    amount: { per: { type: 'any', zone: 'graveyard', owner: 'you', is: 'this' } },
    is: SOME,
  })),
  say`${one} is [|still] on the battlefield`.is((is) => ({ amount: { per: { type: 'permanent', is } }, is: SOME })),
);

function thisIn(zone: Zone): Phrase<undefined> {
  return after(self, (context) =>
    remember({ ...context, topic: { ...describe('this', context), kind: 'permanent', zone, owner: 'you' } }),
  );
}

const castFrom = table({
  was_cast: '',
  was_cast_from_hand: 'from your hand',
  was_cast_from_graveyard: 'from a graveyard',
  was_cast_from_exile: 'from exile',
});

/** An instant or sorcery is not otherwise "it". */
const thisSpell = only(({ doer }) => doer.subject === 'this', words('it', 'this'));

const particular: Phrase<Condition> = oneOf<Condition>(
  whereabouts,
  say`${one} is attacking alone`.is((subject) => ({
    all_of: [
      { subject, matches: { attacking: true } },
      { amount: { per: { type: 'creature', attacking: true } }, is: { equals: 1 } },
    ],
  })),
  prefer<Condition>(
    (test, { voice }) => voice.kind !== 'spell' && 'subject' in test && test.subject === 'this',
    say`you cast ${group} ${castFrom}`.is((subject, history) => ({ subject, matches: { history } })),
  ),
  unprinted(
    say`you didn't cast ${group} ${castFrom}`.is((subject, history) => ({ not: { subject, matches: { history } } })),
  ),
  say`${ownSpell} was ${table({ kicker: 'kicked', bargain: 'bargained' })}`.is((subject, paid) => ({
    subject,
    matches: { paid },
  })),
  say`${oneOf(say`${ownSpell} 's`.same(), possessive)} ${prefer((paid) => paid !== 'kicker' && paid !== 'bargain', costName)} cost was paid`.is(
    (subject, paid) => ({ subject, matches: { paid } }),
  ),
  unprinted(say`${one} escaped`.is((subject) => ({ subject, matches: { paid: 'escape' } }))),
  say`${thisSpell} targets ${something}`.is((subject, targets) => ({ subject, matches: { targets } })),
  prefer<Condition>(
    (test) => 'is' in test && !sameValue(test.is, SOME),
    say`${one} [has|had|have] ${howMany} ${plural(counters)}`.is((subject, is, counter) => ({
      amount: { of: 'counters', counter, subject },
      is,
    })),
  ),
);

/** "Is a land", but of a card "is a land card". */
function ofDoer(phrase: Phrase<Filter>): Phrase<Filter> {
  const agreed = likeDoer(phrase);
  const isCard = ({ doer }: Context): boolean => doer.zone !== 'battlefield' && doer.zone !== 'stack';
  return oneOf(
    prefer(
      (_, context) => !referentOf(context.doer.subject, context)?.wasPermanent,
      only(isCard, within({ setting: 'cards' }, agreed)),
    ),
    agreed,
  );
}

const everyOne = hinted('each', anObject);

export const ofObjects: Phrase<Condition> = oneOf<Condition>(
  particular,
  say`${one} ${ofDoer(lackOfQuality)}`.is((subject, matches) => ({ not: { subject, matches } })),
  unprinted(say`${one} is not ${ofDoer(complement)}`.is((subject, matches) => ({ not: { subject, matches } }))),
  say`${everyOne} ${ofDoer(quality)}`.is((subject, matches) => ({ subject, matches })),
);
