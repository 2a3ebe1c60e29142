import type { Duration } from '../../../language/ability.ts';
import { amended } from '../../kit/amend.ts';
import { oneOf, prefer, unprinted } from '../../kit/choice.ts';
import type { Phrase, Wording } from '../../kit/phrase.ts';
import { lands } from '../../kit/scope.ts';
import { constant, say, silent, words } from '../../kit/template.ts';
import { aside } from '../words/agreement.ts';
import { possessive } from '../words/forward.ts';
import { self } from '../words/mention.ts';

// Each of several players has a next turn of their own.
const onePlayer = amended(possessive, (player) =>
  typeof player === 'object' && 'class' in player ? undefined : player,
);

/** A duration that has words. */
export const limitedDuration: Phrase<Duration> = oneOf<Duration>(
  prefer(
    (_, { hints }) => hints.this_turn === true,
    oneOf<Duration>(words('this turn', 'end_of_turn'), words('this combat', 'end_of_combat')),
  ),
  words('until end of turn', 'end_of_turn'),
  words('until end of combat', 'end_of_combat'),
  words('until your next turn', 'your_next_turn'),
  say`for as long as ${self} remains on the battlefield`.is(() => 'source_leaves'),
  words('until the end of your next turn', 'end_of_your_next_turn'),
  say`for as long as you control ${self}`.is(() => 'source_changes_control'),
  say`for as long as ${self} remains tapped`.is(() => 'source_untaps'),
  unprinted(say`until ${self} leaves the battlefield`.is(() => 'source_leaves')),
  say`during ${aside(onePlayer)} next turn`.is((next_turn_of) => ({ next_turn_of })),
  say`through ${aside(possessive)} next untap step`.is((next_untap_of) => ({ next_untap_of })),
);

/** An effect with no stated duration lasts indefinitely (CR 611.2a). */
export const duration: Phrase<Duration> = oneOf<Duration>(
  limitedDuration,
  words('[|for the rest of the game]', 'indefinitely'),
);

/** Where "this turn" stands inside a phrase, if that is its duration: "attacks this turn if able". */
export function thisTurnOr(otherwise: Phrase<undefined>): Wording {
  return silent(
    oneOf(
      say`this turn ${lands('until', 'end_of_turn')}`.is(() => undefined),
      otherwise,
    ),
  );
}

export const thisTurn: Wording = thisTurnOr(words('', undefined));

const WORDED = [
  ...(['end_of_turn', 'end_of_combat', 'your_next_turn', 'end_of_your_next_turn'] as const),
  ...(['source_leaves', 'source_changes_control', 'source_untaps'] as const),
];

/** Where the duration stands, if it has one and more words follow it. */
export const statedDuration: Wording = silent(
  oneOf(
    ...WORDED.map((until) => say`${constant(limitedDuration, until)} ${lands('until', until)}`.is(() => undefined)),
    words('', undefined),
  ),
);
