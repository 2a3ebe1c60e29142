// Triggered abilities, and lists of the events that trigger them.
import type { Instructions, TriggeredAbility } from '../../../language/ability.ts';
import type { Subject } from '../../../language/axes.ts';
import type { EventPattern } from '../../../language/event.ts';
import { isRecord } from '../../../language/nodes.ts';
import { listOf } from '../../../language/vocabulary.ts';
import { introduceEvent } from '../../discourse.ts';
import { convert, oneOf, optional, prefer, table } from '../../kit/choice.ts';
import { contains, sameValue, without } from '../../kit/data.ts';
import { between, list, oneOrMore, several } from '../../kit/list.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { after, henceforth } from '../../kit/scope.ts';
import { say, silent, words } from '../../kit/template.ts';
import { defining } from '../amounts/variable.ts';
import { condition } from '../conditions/condition.ts';
import { opening } from '../effects/sequence.ts';
import { bareEvent, event, stepEvent, type Timing, timing } from '../events/event.ts';
import { other, subject } from '../events/event-role.ts';
import { self } from '../words/mention.ts';

type Patterns = readonly EventPattern[];
type Pair = readonly [EventPattern, EventPattern];

const ONCE: readonly EventPattern['event'][] = [
  'move',
  'discard',
  'cast',
  'sacrifice',
  'mill',
  'cycle',
  'turn_up',
  'designate',
];

/** "When" for what happens to an object once: it arrives or leaves, or the ability gets rid of it. */
function happensOnce({ when, effects }: TriggeredAbility): boolean {
  if ('state' in when) return true;
  const [consequence] = effects ?? [];
  const removed = consequence?.do === 'sacrifice' || consequence?.do === 'destroy' ? consequence.subject : undefined;
  return listOf(when).every(
    ({ event, source, subject = source }) =>
      (subject === 'this' || subject === 'attached') &&
      (removed === subject || removed === 'event_subject' || ONCE.includes(event)),
  );
}

/** Whether it is a class of other objects, none of which has to be anyone's own. */
function isOthers(role: Subject | undefined): boolean {
  if (typeof role !== 'object' || !('class' in role)) return role === 'attached';
  return listOf(role.class).every((member) => isRecord(member) && member.except_this && !member.owner && !member.zone);
}

/** "This creature or another Ally you control enters": what is said of the others is not asked of this. */
const thisOrAnother: Phrase<Patterns> = convert<EventPattern, Patterns>(say`${self} or ${event}`.same(), {
  read(said) {
    const role = said.event === 'damage' && isOthers(said.source) ? 'source' : 'subject';
    return isOthers(said[role]) && said.player === undefined ? [{ ...said, [role]: 'this' }, said] : undefined;
  },
  print: (patterns) => patterns[1],
});

/** The one creature is in both events. */
const meeting: Phrase<Patterns> = after<Pair>(
  say`${subject} block<s> or become<s> blocked by ${other}`.is((subject, source) => [
    { event: 'block', subject, source },
    { event: 'blocked', subject, source },
  ]),
  (context, [block]) => introduceEvent(context, block),
);

const lifeChange: Phrase<Patterns> = after<Pair>(
  words('you gain or lose life', [
    { event: 'gain_life', player: 'you' },
    { event: 'lose_life', player: 'you' },
  ]),
  (context, [gain]) => introduceEvent(context, gain),
);

const orElse = silent(say`or ${henceforth({ link: 'and' })}`.is(() => undefined));
const isEvent = (said: EventPattern): boolean => said.event !== 'step';

/** Whether the words at the end of the list are sure to be said of all of it, or of the last alone. */
function isClear(all: Patterns, when: Timing): boolean {
  const [first] = all;
  const isPlayed = first?.event === 'play' && first.from === undefined;
  if (isPlayed && contains(all, (node) => typeof node === 'string' && node.startsWith('was_cast_from'))) return false;
  if (Object.keys(when).length === 0) return true;
  const isOfOne = all.every((said) => sameValue([said.subject, said.player], [first?.subject, first?.player]));
  return isOfOne && when.nth === undefined && all.every((said) => said.while === undefined);
}

/** What follows the last of several events is said of them all. */
const alternatives: Phrase<Patterns> = convert<readonly [Patterns, Timing], Patterns>(
  say`${oneOf(meeting, lifeChange, several(prefer(isEvent, bareEvent), orElse))} ${timing}`.is((all, when) => [
    all,
    when,
  ]),
  {
    read: ([all, when]) => (isClear(all, when) ? all.map((said) => ({ ...when, ...said })) : undefined),
    print: (all) => [all.map((said) => without(said, 'while')), without({ while: all[0]?.while })],
  },
);

const events = oneOrMore(
  oneOf<Patterns>(
    thisOrAnother,
    alternatives,
    say`${prefer(isEvent, event)}`.is((single) => [single]),
  ),
);

const eventsOrState = oneOf<TriggeredAbility['when']>(
  events,
  say`${condition}`.is((state) => ({ state })),
);
const mixed = list(oneOf(stepEvent, say`[whenever|when] ${opening('stop')} ${event}`.same()), between('and|or'));

const intervening = oneOf(
  say`if ${defining(condition)}, ${opening('stop')}`.same(),
  say`${opening('trigger')}`.is(() => undefined),
);

const triggerLimit = optional(table({ once_each_turn: 'this ability triggers only once each turn.' }));

export function triggeredAbility(instructions: Phrase<Instructions>): Phrase<TriggeredAbility> {
  const triggeredBy = (when: Phrase<TriggeredAbility['when']>): Phrase<TriggeredAbility> =>
    say`${defining(when)}, ${opening('stop')} ${intervening} ${instructions} ${triggerLimit}`.is(
      (when, condition, said, limit) => ({ kind: 'triggered', when, if: condition, ...said, limit }),
    );
  const once = triggeredBy(say`when ${eventsOrState}`.same());
  const whenever = triggeredBy(oneOf(say`whenever ${events}`.same(), oneOrMore(mixed)));
  return oneOf(
    prefer((said) => said.kind === 'triggered' && happensOnce(said), once),
    whenever,
  );
}
