// When several players have answered one offer, they then act at the same time (CR 101.4, 608.2e).
import type { Effect, EffectOf } from '../../language/ability.ts';
import type { Entity, Seat } from '../state/ids.ts';
import { binding, type Scope, withBinding } from '../state/scope.ts';
import { withShare } from '../state/shares.ts';
import { whoOf } from './operands.ts';
import { isSimultaneous } from './together.ts';

const ACCEPTERS = 'those who accept';
const PICKS = 'their picks';
const DECLINERS = 'those who decline';

/** Effects for all of some players, and the scope that names those. */
export interface Joint {
  readonly effects: readonly Effect[];
  readonly scope: Scope;
}

export interface Taker {
  readonly seat: Seat;
  readonly picks: readonly Entity[] | null;
}

/** Whoever declines has done nothing. */
export function withEmptyShares({ effects }: EffectOf<'may'>, seats: readonly Seat[], scope: Scope): Scope {
  if (seats.length < 2) return scope;
  const names = effects.flatMap((effect) => ('as' in effect && effect.as !== undefined ? [effect.as] : []));
  return names.reduce((all, name) => seats.reduce((some, seat) => withShare(some, name, seat, []), all), scope);
}

/** The offered action for all who took it. Null if it is not one that several can do at once. */
export function jointAction(offer: EffectOf<'may'>, takers: readonly Taker[], before: Scope): Joint | null {
  const [first] = offer.effects;
  if (
    takers.length < 2 ||
    first === undefined ||
    !(isSimultaneous(first) || first.do === 'either') ||
    first.who !== undefined
  )
    return null;
  const scope = takers.reduce(
    (all, { seat, picks }) => withShare(all, PICKS, seat, picks ?? []),
    withBinding(
      before,
      binding(
        ACCEPTERS,
        takers.map(({ seat }) => seat),
      ),
    ),
  );
  const who = { ref: ACCEPTERS };
  const isPicked = 'subject' in first && takers.every(({ picks }) => picks !== null);
  return { effects: [isPicked ? { ...first, who, subject: { ref: PICKS } } : { ...first, who }], scope };
}

/** What befalls all who declined. Null unless they are the ones who do all of it. */
export function jointPenalty({ otherwise = [] }: EffectOf<'may'>, seats: readonly Seat[], before: Scope): Joint | null {
  if (seats.length < 2 || !otherwise.every((effect) => whoOf(effect) === 'each')) return null;
  return {
    effects: otherwise.map((effect) => ('who' in effect ? { ...effect, who: { ref: DECLINERS } } : effect)),
    scope: withBinding(before, binding(DECLINERS, seats)),
  };
}

/** What each player picked to do, as one event. Null unless each picked one action that others can do at once. */
export function jointOptions(
  picked: readonly { seat: Seat; effects: readonly Effect[] }[],
  before: Scope,
): Joint | null {
  const nameOf = (seat: Seat): string => `seat ${seat}`;
  const effects = picked.flatMap(({ seat, effects: [only, ...more] }) =>
    only && more.length === 0 && isSimultaneous(only) && (only.who ?? only.as) === undefined
      ? [{ ...only, who: { ref: nameOf(seat) } }]
      : [],
  );
  if (effects.length < 2 || effects.length < picked.filter((each) => each.effects.length > 0).length) return null;
  const scope = picked.reduce((all, { seat }) => withBinding(all, binding(nameOf(seat), [seat])), before);
  return { effects: [{ do: 'together', effects }], scope };
}
