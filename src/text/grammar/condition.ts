import type { Amount, Bound, Condition, Filter, Subject } from '../../language/axes.ts';
import { fadeThis } from '../discourse.ts';
import { oneOf, only, prefer, recursive } from '../kit/choice.ts';
import type { Context } from '../kit/context.ts';
import { and, list, or, several } from '../kit/list.ts';
import type { Phrase } from '../kit/phrase.ts';
import { after, hinted, within } from '../kit/scope.ts';
import { say, silent, words } from '../kit/template.ts';
import { aside, likeDoer, plural, singular } from './agreement.ts';
import { affected, unit } from './amount.ts';
import { bound } from './bound.ts';
import { doer, doers, noun, value } from './forward.ts';
import { cardinal, digits } from './lexicon.ts';
import { lackOfQuality, quality } from './quality.ts';

/** Before a plural noun. */
const howMany: Phrase<Bound> = oneOf<Bound>(
  words('no', { max: 0 }),
  say`${cardinal} or more`.is((min) => ({ min })),
  say`${cardinal} or fewer`.is((max) => ({ max })),
  say`exactly ${prefer((count) => count !== 1, cardinal)}`.is((equals) => ({ equals })),
  say`more than ${prefer((count) => count !== 1, cardinal)}`.is((above) => ({ above })),
  say`fewer than ${prefer((count) => count !== 1, cardinal)}`.is((below) => ({ below })),
);

/** Before "life". */
const howMuch: Phrase<Bound> = oneOf<Bound>(
  say`${digits} or more`.is((min) => ({ min })),
  say`${digits} or less`.is((max) => ({ max })),
  say`exactly ${digits}`.is((equals) => ({ equals })),
);

const controller: Phrase<'opponent' | Subject> = oneOf<'opponent' | Subject>(
  words('your opponents control', 'opponent'),
  say`${doers} control<s>`.same(),
);

const permanent: Phrase<Filter> = prefer((filter) => filter.zone === undefined && filter.among === undefined, noun);
const change = oneOf<'life_gained' | 'life_lost'>(words('gained', 'life_gained'), words('lost', 'life_lost'));
const one: Phrase<Subject> = prefer((subject) => typeof subject === 'string' || !('class' in subject), doer);
const be = (text: string): Phrase<Amount> => affected(silent(words(text, undefined)));

const tally: Phrase<Condition> = oneOf<Condition>(
  say`an opponent controls a ${singular(permanent)}`.is((filter) => ({
    amount: { per: { ...filter, controller: 'opponent' } },
    is: { min: 1 },
  })),
  say`${controller} a ${singular(permanent)}`.is((controller, filter) => ({
    amount: { per: { ...filter, controller } },
    is: { min: 1 },
  })),
  say`${controller} ${howMany} ${plural(permanent)}`.is((controller, is, filter) => ({
    amount: { per: { ...filter, controller } },
    is,
  })),
  say`${controller} ${howMany} ${plural(permanent)} with different names`.is((controller, is, filter) => ({
    amount: { per: { ...filter, controller }, distinct: 'name' },
    is,
  })),
  say`${one} <has|have> ${howMuch} life`.is((subject, is) => ({ amount: { of: 'life', subject }, is })),
  say`${doers} ${change} life this turn`.is((subject, of) => ({ amount: { of, subject }, is: { min: 1 } })),
  say`${doers} ${change} ${howMuch} life this turn`.is((subject, of, is) => ({ amount: { of, subject }, is })),
  say`at least one ${singular(be('[is|was]'))}`.is((amount) => ({ amount, is: { min: 1 } })),
  say`${howMany} ${plural(be('[are|were]'))}`.is((is, amount) => ({ amount, is })),
  say`there is a ${singular(unit)}`.is((amount) => ({ amount, is: { min: 1 } })),
  say`there are ${howMany} ${plural(unit)}`.is((is, amount) => ({ amount, is })),
  say`${value} is ${bound}`.is((amount, is) => ({ amount, is })),
);

/** "Is a land", but of a card "is a land card". */
function ofDoer(phrase: Phrase<Filter>): Phrase<Filter> {
  const agreed = likeDoer(phrase);
  const isCard = ({ doer }: Context): boolean => doer.zone !== 'battlefield' && doer.zone !== 'stack';
  return oneOf(only(isCard, within({ setting: 'cards' }, agreed)), agreed);
}

const everyOne = hinted('each', doer);

const simple: Phrase<Condition> = oneOf<Condition>(
  words("it's your turn", { turn: 'you' }),
  words("it's an opponent's turn", { turn: 'opponent' }),
  words("it's not your turn", { not: { turn: 'you' } }),
  say`${one} ${ofDoer(lackOfQuality)}`.is((subject, matches) => ({ not: { subject, matches } })),
  say`${everyOne} ${ofDoer(quality)}`.is((subject, matches) => ({ subject, matches })),
  after(tally, fadeThis),
);

// "Both" and "either" keep nested lists apart.
const member: Phrase<Condition> = recursive((inner) =>
  oneOf<Condition>(
    simple,
    say`both ${list(inner, and)}`.is((all) => ({ all })),
    say`either ${list(inner, or)}`.is((any) => ({ any })),
    say`it's not true that ${inner}`.is((not) => ({ not })),
  ),
);

export const condition: Phrase<Condition> = aside(
  oneOf<Condition>(
    say`${several(member, and)}`.is((all) => ({ all })),
    say`${several(member, or)}`.is((any) => ({ any })),
    member,
  ),
);
