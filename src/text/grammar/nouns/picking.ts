// Subjects that are picked as an effect happens: by a player's choice, or from the top of a library.

import type { ChoiceSubject, Quantity, Subject } from '../../../language/axes.ts';
import { isRecord } from '../../../language/nodes.ts';
import { knownIn } from '../../discourse.ts';
import { defaulting, followedBy, oneOf, only, optional, readAs, unprinted } from '../../kit/choice.ts';
import type { Phrase, Wording } from '../../kit/phrase.ts';
import { within } from '../../kit/scope.ts';
import { say, silent, wording, words } from '../../kit/template.ts';
import { count, type Measure, measured, ranged } from '../amounts/amount.ts';
import { aside, singular, they } from '../words/agreement.ts';
import { noun, possessive } from '../words/forward.ts';
import { cardinal, digits } from '../words/lexicon.ts';
import { named } from '../words/mention.ts';
import { unlessSaid } from '../words/verbatim.ts';
import { place } from './place.ts';
import { separate, topical } from './selection.ts';

const PICKED: Measure = { figures: 'words', forEach: true, equal: 'a number of' };

/** "Three cards in each graveyard" are not three in all. */
export const PER_ZONE = /\b(in|from) each (graveyard|hand|library)\b/;

/** Things that a player picks: "a creature", "up to two land cards". */
export function picked<T, R extends { readonly count?: Quantity }>(
  what: Phrase<T>,
  build: (count: Quantity, said: T) => R,
): Phrase<R> {
  const things = unlessSaid(PER_ZONE, what);
  return defaulting<R>(oneOf(ranged(things, build), measured(PICKED, things, build)), (said) => ({
    count: 1,
    ...said,
  }));
}

const chooser: Phrase<Subject | 'random'> = oneOf<Subject | 'random'>(
  words('at random', 'random'),
  say`of ${aside(possessive)} choice`.same(),
);

const totalPower = optional(say`with total power ${digits} or [greater|more]`.same());

const among = defaulting(
  oneOf<ChoiceSubject>(
    say`${cardinal} of ${named}`.is((count, among) => ({ choose: { type: 'any', among }, count })),
    say`any number of ${named}`.is((among) => ({ choose: { type: 'any', among }, count: 'any' })),
    ranged(say`of ${named}`.same(), (count, among) => ({ choose: { type: 'any', among }, count })),
  ),
  () => ({ count: 1 }),
);

/** "One", of the cards that were last set out. */
export const oneOfPool: Phrase<Subject> = readAs(words('one', null), (_, context) => {
  const cards = knownIn(context).find(({ pool }) => pool)?.subject;
  return isRecord(cards) && 'ref' in cards ? { choose: { type: 'any', among: cards.ref } } : undefined;
});

export const choice: Phrase<Subject> = topical(
  oneOf<Subject>(
    among,
    say`${picked(separate, (count, choose) => ({ choose, count }))} ${totalPower} ${optional(chooser)}`.is(
      (chosen, total_power, by) => ({ ...chosen, total_power, by }),
    ),
    unprinted(say`${among} at random`.is((chosen) => ({ ...chosen, by: 'random' }))),
    readAs(
      say`${picked(within({ setting: 'cards' }, noun), (count, filter) => ({ filter, count }))} at random ${place}`.is(
        (chosen, where) => ({ ...chosen, where }),
      ),
      ({ filter, count, where }) =>
        filter.zone === undefined ? { choose: { ...filter, ...where }, count, by: 'random' } : undefined,
    ),
    // "Put one onto the battlefield and the other into your hand".
    followedBy('onto', oneOfPool),
  ),
);

/** The acting player's. */
export const theirOwn: Wording = silent(
  oneOf(
    only(({ actor }) => actor === 'you', words('your', undefined)),
    only(({ actor }) => actor !== 'you', words('their', undefined)),
  ),
);

/** Whose library, unless it is the acting player's. */
export const library: Phrase<Subject | undefined> = oneOf<Subject | undefined>(
  say`${theirOwn} library`.is(() => undefined),
  say`${aside(possessive)} library`.same(),
);
const reach: Wording = wording(['reach', 'reveal', 'exile', 'mill', 'reveals', 'exiles'], () => 0);

export const top: Phrase<Subject> = topical(
  oneOf<Subject>(
    say`the top card of ${library}`.is((of) => ({ top: 1, of })),
    say`all but the bottom card of ${library}`.is((of) => ({ top: { all_but: 1 }, of })),
    say`all but the bottom ${cardinal} cards of ${library}`.is((all_but, of) => ({ top: { all_but }, of })),
    say`cards from the top of ${library} until ${they} ${reach} a ${within({ setting: 'cards' }, singular(noun))}`.is(
      (of, until) => ({ top: { until }, of }),
    ),
    unprinted(say`${count} cards from the top of ${library}`.is((top, of) => ({ top, of }))),
    say`the top ${count} cards of ${library}`.is((top, of) => ({ top, of })),
  ),
);
