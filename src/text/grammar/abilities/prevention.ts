// Damage that is prevented or dealt to something else (CR 614.9 and 615).
import type { Ability, Effect, EffectOf, Replacement } from '../../../language/ability.ts';
import type { Subject } from '../../../language/axes.ts';
import type { EventPattern } from '../../../language/event.ts';
import { nothing, oneOf, optional, provided, unprinted } from '../../kit/choice.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { floating, hinted, within } from '../../kit/scope.ts';
import { say, silent, words } from '../../kit/template.ts';
import { numeral } from '../amounts/amount.ts';
import { duration, limitedDuration, statedDuration } from '../changes/duration.ts';
import { combat, damageSource } from '../events/event.ts';
import { aside, plural } from '../words/agreement.ts';
import { group, noun, object } from '../words/forward.ts';

type Source = Pick<EventPattern, 'source' | 'source_controller'>;

const recipients = oneOf<Subject>(
  say`you and ${plural(noun)}`.is((filter) => ({ class: ['you', filter] })),
  aside(group),
);
const dealers = within({ setting: 'sources' }, oneOf(group, unprinted(aside(group))));
const damageBy = oneOf<Source>(
  words('', {}),
  say`by ${dealers}`.is((source) => ({ source })),
  say`by ${damageSource}`.same(),
);
const early = silent(oneOf(nothing, unprinted(statedDuration)));

const damage: Phrase<EventPattern> = oneOf<EventPattern>(
  say`${combat} damage that would be dealt ${early} ${optional(say`to ${recipients} ${early}`.same())} ${damageBy}`.is(
    (combat, subject, said) => ({ event: 'damage', combat, subject, ...said }),
  ),
  unprinted(
    say`${combat} damage [that|] ${dealers} would deal ${optional(say`to ${recipients}`.same())}`.is(
      (combat, source, subject) => ({ event: 'damage', combat, source, subject }),
    ),
  ),
);

export const prevention: Phrase<Replacement> = oneOf<Replacement>(
  say`prevent all ${damage}`.is((when) => ({ when, prevent: 'all' })),
  say`all ${damage} ${statedDuration} is dealt to ${object} instead`.is((when, redirect) => ({ when, redirect })),
);

/** One shield is used up by all that it covers, and "each creature" would have its own (CR 615.7). */
const shielded = provided(
  ({ subject }) => typeof subject !== 'object' || !('class' in subject || 'count' in subject),
  damage,
);

type Shield = Replacement & Pick<EffectOf<'replace'>, 'shield'>;

const lasting = oneOf<Shield>(
  prevention,
  say`prevent the next ${numeral} ${shielded}`.is((shield, when) => ({ when, prevent: 'all', shield })),
  say`the next ${numeral} ${shielded} ${statedDuration} is dealt to ${object} instead`.is((shield, when, redirect) => ({
    when,
    redirect,
    shield,
  })),
);

export const preventEffect: Phrase<Effect> = oneOf<Effect>(
  hinted(
    'this_turn',
    say`${floating('until', lasting, duration)}`.is((said) => ({ do: 'replace', ...said })),
  ),
  unprinted(say`${limitedDuration}, ${lasting}`.is((until, said) => ({ do: 'replace', ...said, until }))),
);

/** Only read, as two abilities. */
export const mutualPrevention: Phrase<readonly Ability[]> =
  say`prevent all ${combat} damage that would be dealt to and [dealt|] by ${group}`.is((combat, it) => [
    { kind: 'replacement', when: { event: 'damage', combat, subject: it }, prevent: 'all' },
    { kind: 'replacement', when: { event: 'damage', combat, source: it }, prevent: 'all' },
  ]);
