// Events, for triggers ("dies") and for replacements ("would die").

import type { Condition } from '../../../language/axes.ts';
import type { EventKind, EventPattern } from '../../../language/event.ts';
import { DESIGNATIONS } from '../../../language/vocabulary.ts';
import { introduceEvent } from '../../discourse.ts';
import { amended } from '../../kit/amend.ts';
import {
  convert,
  flag,
  oneOf,
  only,
  optional,
  prefer,
  provided,
  readAs,
  table,
  unprinted,
  unread,
  vocabulary,
} from '../../kit/choice.ts';
import type { Context } from '../../kit/context.ts';
import { rewrite, without } from '../../kit/data.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { after, floating } from '../../kit/scope.ts';
import { say, silent, words } from '../../kit/template.ts';
import { condition } from '../conditions/condition.ts';
import { eachTurn, period } from '../conditions/timing.ts';
import { aside, its } from '../words/agreement.ts';
import { something } from '../words/forward.ts';
import { nth } from '../words/lexicon.ts';
import { ownName } from '../words/mention.ts';
import { anyEvent } from '../words/noun-forward.ts';
import { combatEvent } from './combat-event.ts';
import { counterEvent } from './counter-event.ts';
import {
  anyPlayer,
  anySource,
  batch,
  besides,
  cause,
  controlled,
  type Details,
  isClass,
  other,
  permanent,
  player,
  type Role,
  subject,
  subjectIn,
  youOr,
} from './event-role.ts';
import { playerEvent, SPELL } from './player-event.ts';
import { anyStep, beginning } from './step.ts';
import { zoneChange } from './zone-event.ts';

type Core = Phrase<EventPattern>;

function happens(event: EventKind, who: Phrase<Role>, text: string): Core {
  return say`${who} ${silent(words(text, undefined))} ${besides}`.is((subject, more) => ({ event, subject, ...more }));
}

export const combat: Phrase<boolean | undefined> = optional(oneOf(words('combat', true), words('noncombat', false)));
export const damageSource: Phrase<Details> = oneOf<Details>(
  say`a source ${table({ you: 'you control', opponent: 'an opponent controls' })}`.is((source_controller) => ({
    source_controller,
  })),
  say`${anySource} ${controlled}`.is((source, source_controller) => ({ source, source_controller })),
);
const dealer = subjectIn('sources', 'source');
const oneDealer = provided((role) => !isClass(role), dealer);
const toWhat = optional(say`to ${aside(oneOf(batch, youOr, something))}`.same());
const toOne = optional(say`to ${other}`.same());
const byWhat = oneOf<Details>(
  words('', {}),
  only(({ landed }) => !landed.one_or_more, say`by ${damageSource}`.same()),
  unread(say`by ${damageSource}`.same()),
);

const forMana = oneOf(words('for mana', true), words('other than for mana', false));

/** The trigger looks at the permanent after the event (CR 603.10), when "face-down" is no longer true of it. */
function onceFaceUp(role: Role): Role {
  return rewrite(role, (node, field) => (field === 'class' && node.face_down ? without(node, 'face_down') : node));
}

const objectEvent: Core = oneOf<EventPattern>(
  // It triggers once for each source, which a pattern without one does not.
  only(
    ({ mood }) => mood !== 'would',
    readAs(
      say`a source deals ${combat} damage ${toOne}`.is((combat, subject) => ({ combat, subject })),
      (said): EventPattern => ({ event: 'damage', source: { class: { type: 'any' } }, ...said }),
    ),
  ),
  // Several sources trigger it once for each that they damage, so those cannot be "one or more" too.
  say`${provided(isClass, dealer)} deal<s> ${combat} damage ${toOne}`.is((source, combat, subject) => ({
    event: 'damage',
    source,
    combat,
    subject,
  })),
  say`${prefer<Role>((said) => said !== undefined, oneDealer)} deal<s> ${combat} damage ${toWhat}`.is(
    (source, combat, subject) => ({ event: 'damage', source, combat, subject }),
  ),
  say`${subjectIn('battlefield', 'permanent or player')} <is|are|be> dealt ${combat} damage ${byWhat}`.is(
    (subject, combat, said) => ({ event: 'damage', subject, combat, ...said }),
  ),
  happens('destroy', subject, '<is|are|be> destroyed'),
  happens('counter', subjectIn('battlefield', 'spell'), '<is|are|be> countered'),
  happens('tap', subject, 'become<s> tapped'),
  say`${prefer((who) => who !== undefined, anyPlayer)} tap<s> ${permanent} for mana`.is((player, subject) => ({
    event: 'tap',
    player,
    subject,
    mana_ability: true,
  })),
  say`${subject} <is|are|be> tapped ${forMana} ${besides}`.is((subject, mana_ability, more) => ({
    event: 'tap',
    subject,
    mana_ability,
    ...more,
  })),
  happens('untap', subject, 'become<s> untapped'),
  happens('transform', subject, 'transform<s>'),
  // Only the face that it became has the ability.
  unprinted(say`${subject} transform<s> into ${ownName}`.is((subject) => ({ event: 'transform', subject }))),
  happens(
    'turn_up',
    oneOf(
      amended(subject, onceFaceUp),
      provided((role) => role === undefined, subject),
    ),
    '<is|are|be> turned face up',
  ),
  happens('explore', subject, 'explore<s>'),
  happens('connive', subject, 'connive<s>'),
  say`${subject} become<s> ${vocabulary(DESIGNATIONS)} ${besides}`.is((subject, designation, more) => ({
    event: 'designate',
    subject,
    designation,
    ...more,
  })),
  happens('designate', subject, 'gain<s> a designation'),
  unprinted(say`you're dealt ${combat} damage`.is((combat) => ({ event: 'damage', subject: 'you', combat }))),
  say`${subject} become<s> attached ${optional(say`to ${other}`.same())} ${besides}`.is((subject, source, more) => ({
    event: 'attach',
    subject,
    source,
    ...more,
  })),
  say`${subject} become<s> the target of ${cause}`.is((subject, said) => ({ event: 'target', subject, ...said })),
  happens('target', subject, 'become<s> a target'),
);

export type Timing = Pick<EventPattern, 'nth' | 'while' | 'by_effect'>;

function introduceRoles(context: Context, pattern: EventPattern): Context {
  // A trigger that is delayed to a step keeps the roles of the event that it was made for.
  const hasRoles = context.referents.some(({ subject, alias = subject }) => `${alias}`.startsWith('event_'));
  if (pattern.event === 'step' && (hasRoles || context.mood === 'next')) return context;
  return introduceEvent(context, pattern.event === 'cast' ? { subject: SPELL, ...pattern } : pattern);
}

function complete(core: Core): Core {
  return oneOf(after(floating('one_or_more', core, flag('one or more times at once')), introduceRoles));
}

const meanwhile = oneOf<Condition>(
  say`during ${period}`.same(),
  only(
    ({ doer }) => doer.subject === 'this',
    words('while saddled', { subject: 'this', matches: { designation: 'saddled' } }),
  ),
  say`while ${condition}`.same(),
);

/** What can follow any event. */
export const timing: Phrase<Timing> = oneOf<Timing>(
  words('', {}),
  say`for the ${nth} time during ${eachTurn}`.is((nth, turn) => ({ nth, while: turn })),
  say`${flag('by an effect')} ${optional(say`for the ${nth} time each turn`.same())} ${optional(meanwhile)}`.is(
    (by_effect, nth, condition) => ({ by_effect, nth, while: condition }),
  ),
);

function timed(bare: Core): Core {
  const apart = convert<readonly [EventPattern, Timing], EventPattern>(
    say`${bare} ${timing}`.is((said, when) => [said, when]),
    {
      read: ([said, when]) => (Object.keys(when).some((field) => field in said) ? undefined : { ...said, ...when }),
      print: ({ nth, while: condition, by_effect, ...said }) => [said, without({ nth, while: condition, by_effect })],
    },
  );
  return oneOf(bare, apart);
}

/** A step, with its own "at". */
export const stepEvent: Core = timed(complete(beginning));

/** An event as a clause, without what can follow any. */
export const bareEvent: Core = complete(
  oneOf<EventPattern>(
    zoneChange,
    combatEvent,
    counterEvent,
    playerEvent,
    objectEvent,
    say`${player} begin<s> ${its} ${anyStep} ${besides}`.is((player, step, more) => ({
      event: 'step',
      step,
      player,
      ...more,
    })),
  ),
);

/** Any event as a clause, in the context's mood. */
export const event: Core = timed(bareEvent);

anyEvent.define(event);
