// Creating tokens.
import type { Arrival, Effect, EffectOf } from '../../../language/ability.ts';
import type { Amount } from '../../../language/axes.ts';
import { convert, defaulting, oneOf, optional, readAs, unprinted } from '../../kit/choice.ts';
import { sameValue } from '../../kit/data.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { after } from '../../kit/scope.ts';
import { say } from '../../kit/template.ts';
import { type Measure, measured, numeral } from '../amounts/amount.ts';
import { grants, token } from '../changes/body.ts';
import { aside, relative, singular } from '../words/agreement.ts';
import { object } from '../words/forward.ts';
import { cardName } from '../words/lexicon.ts';
import { arrival, exception, posture } from './destination.ts';

const TOKENS: Measure = { figures: 'words', forEach: true };

type Creation = Pick<EffectOf<'create'>, 'token' | 'enters' | 'amount' | 'size'>;

/** So that "it" and "them" in the arrival agree with the tokens. */
function asTopic<T>(phrase: Phrase<T>): Phrase<T> {
  return after(phrase, (context) => ({
    ...context,
    topic: { ...context.topic, subject: { ref: 'token' }, kind: 'token', plural: context.plural },
  }));
}

const entering: Phrase<Arrival> = relative(
  oneOf<Arrival>(
    say`that <is|are> ${posture}`.same(),
    say`attached to ${aside(object)}`.is((attached_to) => ({ attached_to })),
    say`that enter<s> ${arrival}`.same(),
  ),
);
const copies = asTopic(relative(say`token(s) that <is a copy|are copies> of ${aside(object)}`.same()));

const square: Phrase<Amount> = convert<readonly [Amount, Amount], Amount>(
  say`${numeral} / ${numeral}`.is((power, toughness) => [power, toughness]),
  {
    read: ([power, toughness]) => (typeof power !== 'number' && sameValue(power, toughness) ? power : undefined),
    print: (size) => [size, size],
  },
);

const created: Phrase<Creation> = oneOf<Creation>(
  say`tapped ${token}`.is((token) => ({ token, enters: { tapped: true } })),
  say`${asTopic(token)} ${optional(entering)}`.is((token, enters) => ({ token, enters })),
  say`${square} ${asTopic(token)} ${optional(entering)}`.is((size, token, enters) => ({ token, size, enters })),
  say`${asTopic(token)} of size ${numeral} ${optional(entering)}`.is((token, size, enters) => ({
    token,
    size,
    enters,
  })),
  say`${copies} ${exception}`.is((copy, except) => ({ enters: { copy, except } })),
  say`${posture} ${copies} ${exception}`.is((posture, copy, except) => ({ enters: { ...posture, copy, except } })),
  say`${copies} and ${entering} ${exception}`.is((copy, enters, except) => ({ enters: { ...enters, copy, except } })),
  unprinted(say`${posture} ${token}`.is((enters, token) => ({ token, enters }))),
);

const named: Phrase<Creation> = readAs(
  say`${cardName}, a ${singular(created)}`.is((name, said) => ({ name, said })),
  ({ name, said }) => (typeof said.token === 'object' ? { ...said, token: { ...said.token, name } } : undefined),
);

/** "Two 1/1 white Soldier creature tokens". */
export const tokens: Phrase<Creation> = oneOf<Creation>(
  measured(TOKENS, created, (amount, said) => ({ ...said, amount })),
  named,
);

// CR 111.3: what the tokens are said to have is their own text, and is copied with them.
const withText: Phrase<Creation> = readAs(
  say`${tokens} . [it has|they have|they each have|the token has|that token has|those tokens have|the tokens have] ${grants(() => 'token')}`.is(
    (said, abilities) => ({ said, abilities }),
  ),
  ({ said, abilities }) =>
    typeof said.token === 'object'
      ? { ...said, token: { ...said.token, abilities: [...(said.token.abilities ?? []), ...abilities] } }
      : undefined,
);

export const creation: Phrase<Effect> = defaulting<Effect>(
  say`create<s> ${oneOf(withText, tokens)}`.is((said) => ({ do: 'create', ...said })),
  () => ({ amount: 1 }),
);
