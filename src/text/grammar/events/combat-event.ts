// Attacking and blocking.
import type { Condition, Filter } from '../../../language/axes.ts';
import type { EventPattern } from '../../../language/event.ts';
import { oneOf, only, optional, present, provided, unread } from '../../kit/choice.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { lands } from '../../kit/scope.ts';
import { constant, say } from '../../kit/template.ts';
import { aside, plural, singular } from '../words/agreement.ts';
import { noun } from '../words/forward.ts';
import { cardinal } from '../words/lexicon.ts';
import { anyPlayer, batch, besides, isClass, other, subject } from './event-role.ts';

const ATTACKERS: Filter = { type: 'creature', attacking: true };

/** A player attacks once, however many creatures do (CR 508.3d). */
const attacker = say`${anyPlayer} attack<s> ${lands('one_or_more', true)}`.same();

const byPlayer: Phrase<EventPattern> = oneOf<EventPattern>(
  say`${attacker}`.is((player) => ({ event: 'attack', player })),
  say`${attacker} you`.is((player) => ({ event: 'attack', player, source: 'you' })),
  say`${constant(subject, 'attached')} is attacked ${lands('one_or_more', true)}`.is(() => ({
    event: 'attack',
    source: 'attached',
  })),
  say`${present(attacker)} with ${aside(batch)}`.is((player, subject) => ({ event: 'attack', player, subject })),
  say`${attacker} with ${provided((least) => least > 1, cardinal)} or more ${plural(noun)}`.is(
    (player, min, filter) => ({
      event: 'attack',
      player,
      subject: { class: filter },
      while: { amount: { per: { ...filter, attacking: true } }, is: { min } },
    }),
  ),
);

const fellows = provided(({ except_this }) => except_this === true, noun);
const others = oneOf<Condition>(
  say`one ${singular(fellows)}`.is((filter) => ({ amount: { per: { ...filter, attacking: true } }, is: { min: 1 } })),
  say`${cardinal} ${plural(fellows)}`.is((min, filter) => ({
    amount: { per: { ...filter, attacking: true } },
    is: { min },
  })),
);

// "One or more creatures attack an opponent" triggers once for each opponent, which no pattern says.
const defender = oneOf(
  only(({ landed }) => !landed.one_or_more, other),
  provided((said) => !isClass(said), other),
  unread(other),
);

export const combatEvent: Phrase<EventPattern> = oneOf<EventPattern>(
  byPlayer,
  // CR 506.5
  say`${subject} attack<s> alone`.is((subject) => ({
    event: 'attack',
    subject,
    while: { amount: { per: ATTACKERS }, is: { equals: 1 } },
  })),
  say`${constant(subject, 'this')} and at least ${others} attack`.is((said) => ({
    event: 'attack',
    subject: 'this',
    while: said,
  })),
  say`${subject} attack<s> and <isn't|aren't> blocked`.is((subject) => ({ event: 'unblocked', subject })),
  say`${subject} attack<s> ${optional(defender)} ${besides}`.is((subject, source, more) => ({
    event: 'attack',
    subject,
    source,
    ...more,
  })),
  say`${subject} block<s> ${optional(other)} ${besides}`.is((subject, source, more) => ({
    event: 'block',
    subject,
    source,
    ...more,
  })),
  say`${subject} become<s> blocked ${optional(say`by ${other}`.same())} ${besides}`.is((subject, source, more) => ({
    event: 'blocked',
    subject,
    source,
    ...more,
  })),
);
