// "Twice that many", "that much plus 1": an event's new amount, in words that repeat the event.
import type { Amount } from '../../../language/axes.ts';
import type { EventPattern } from '../../../language/event.ts';
import { oneOf, table } from '../../kit/choice.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { say, wording, words } from '../../kit/template.ts';
import { numeral } from '../amounts/amount.ts';
import { cardinal, counterKind } from '../words/lexicon.ts';

/** The new amount, and what its words say again. */
export interface Rescaling extends Pick<EventPattern, 'event' | 'counter'> {
  readonly amount: Amount;
  readonly isYou?: boolean;
  readonly by_effect?: true;
}

const OLD = { of: 'event' } as const;

const multiple: Phrase<Amount> = oneOf<Amount>(
  words('twice', { ...OLD, times: 2 }),
  say`${cardinal} times`.is((times) => ({ ...OLD, times })),
);

const life = oneOf<Amount>(
  say`${multiple} that much life`.same(),
  say`that much life plus ${numeral}`.is((more) => ({ of: 'sum', amounts: [OLD, more] })),
);

const damage = oneOf<Amount>(
  words('double that damage', { ...OLD, times: 2 }),
  words('triple that damage', { ...OLD, times: 3 }),
  say`${multiple} that much damage`.same(),
  say`that much damage plus ${numeral}`.is((more) => ({ of: 'sum', amounts: [OLD, more] })),
  words('that much damage minus 1', { of: 'sum', amounts: [OLD, -1] }),
);

const many = oneOf<Amount>(
  say`${multiple} that many`.same(),
  say`that many plus ${cardinal}`.is((more) => ({ of: 'sum', amounts: [OLD, more] })),
);

const lifeVerb = table({ gain_life: '[gain|gains]', lose_life: '[lose|loses]' });
const counters = oneOf(
  words('of [those counters|each of those kinds of counters]', undefined),
  say`${counterKind} counters`.same(),
);
const holder = wording(['it', 'that creature', 'that permanent', 'that permanent or player'], () => 0);

export const rescaling: Phrase<Rescaling> = oneOf<Rescaling>(
  say`you ${lifeVerb} ${life}`.is((event, amount) => ({ event, amount, isYou: true })),
  say`[they|that player] ${lifeVerb} ${life}`.is((event, amount) => ({ event, amount, isYou: false })),
  say`[it|that source|that creature] deals ${damage} [|to that permanent or player|to that player|to that creature|to that permanent|to that player or permanent]`.is(
    (amount) => ({ event: 'damage', amount }),
  ),
  say`${many} ${counters} are put on ${holder}`.is((amount, counter) => ({ event: 'put_counters', amount, counter })),
  say`put ${many} ${counters} on ${holder}`.is((amount, counter) => ({ event: 'put_counters', amount, counter })),
  say`it puts ${many} ${counters} on [that permanent|it|that creature|that permanent or player]`.is(
    (amount, counter) => ({
      event: 'put_counters',
      by_effect: true,
      amount,
      counter,
    }),
  ),
  say`${many} of those tokens are created`.is((amount) => ({ event: 'create', amount })),
  say`it creates ${many} of those tokens`.is((amount) => ({ event: 'create', amount, by_effect: true })),
);

export function rescalingOf({ event, counter, player, by_effect }: EventPattern, amount: Amount): Rescaling {
  const isOfLife = event === 'gain_life' || event === 'lose_life';
  return {
    event,
    amount,
    ...(counter && { counter }),
    ...(by_effect && { by_effect }),
    ...(isOfLife && { isYou: player === 'you' }),
  };
}
