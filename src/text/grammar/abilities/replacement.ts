import type { Destination, Duration, Effect, EffectOf, Replacement } from '../../../language/ability.ts';
import type { Amount, Subject } from '../../../language/axes.ts';
import type { EventPattern } from '../../../language/event.ts';
import { isRecord } from '../../../language/nodes.ts';
import { describe, introduceEvent } from '../../discourse.ts';
import { amended } from '../../kit/amend.ts';
import { convert, flag, nothing, oneOf, optional, prefer, provided, table, unprinted } from '../../kit/choice.ts';
import { contains, merge, sameValue, singleFields, without } from '../../kit/data.ts';
import { list } from '../../kit/list.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { after, within } from '../../kit/scope.ts';
import { say, words } from '../../kit/template.ts';
import { numeral } from '../amounts/amount.ts';
import { defining } from '../amounts/variable.ts';
import { limitedDuration } from '../changes/duration.ts';
import { condition } from '../conditions/condition.ts';
import { arrival } from '../effects/destination.ts';
import { type Moved, moving } from '../effects/movement.ts';
import { branch, closedBranch, opening } from '../effects/sequence.ts';
import { combat, event } from '../events/event.ts';
import { other } from '../events/event-role.ts';
import { plural } from '../words/agreement.ts';
import { noun, object, value } from '../words/forward.ts';
import { counterKind } from '../words/lexicon.ts';
import { self } from '../words/mention.ts';
import { costAction } from './cost.ts';
import { entering } from './entering.ts';
import { preventEffect, prevention } from './prevention.ts';
import type { Rescaling } from './rescaling.ts';
import { rescaling, rescalingOf } from './rescaling.ts';
import { circumstance } from './static.ts';

type Outcome = Omit<Replacement, 'when' | 'if' | 'optional' | 'unless'>;

const tokensMade = oneOf(words('one or more tokens', undefined), say`one or more ${plural(noun)}`.same());
const maker = oneOf<EventPattern['player']>(words('under your control', 'you'), nothing);

/** Wordings that only an event which has yet to happen has. */
const impending: Phrase<EventPattern> = after(
  oneOf<EventPattern>(
    say`${tokensMade} would be created ${maker}`.is((token, player) => ({ event: 'create', token, player })),
    say`you would create ${tokensMade}`.is((token) => ({ event: 'create', token, player: 'you' })),
    say`an effect would create ${tokensMade} ${maker}`.is((token, player) => ({
      event: 'create',
      token,
      player,
      by_effect: true,
    })),
    say`one or more ${optional(counterKind)} counters would be put on ${other}`.is((counter, subject) => ({
      event: 'put_counters',
      counter,
      subject,
    })),
    say`an effect would put one or more ${optional(counterKind)} counters on ${other}`.is((counter, subject) => ({
      event: 'put_counters',
      counter,
      subject,
      by_effect: true,
    })),
    say`you would put one or more ${optional(counterKind)} counters on ${other}`.is((counter, subject) => ({
      event: 'put_counters',
      player: 'you',
      counter,
      subject,
    })),
    say`${combat} damage would be dealt to ${other}`.is((combat, subject) => ({ event: 'damage', combat, subject })),
  ),
  introduceEvent,
);

const wouldHappen: Phrase<EventPattern> = oneOf(
  say`${opening('stop')} ${oneOf(impending, within({ mood: 'would' }, event))} ${opening('stop')}`.same(),
);

/** The object of the event. An instant or sorcery goes by its name. */
const replaced: Phrase<Subject> = after(
  oneOf<Subject>(
    prefer(
      (_, { voice, topic }) => voice.kind === 'spell' && topic.subject === 'this',
      say`${self}`.is(() => 'event_subject'),
    ),
    words('[it|that card]', 'event_subject'),
  ),
  (context) => ({ ...context, topic: { ...describe('event_subject', context), plural: false, zone: 'library' } }),
);

const destination: Phrase<Destination> = convert<Moved, Destination>(moving(replaced), {
  read: (moved) => (moved.enters ? undefined : without(moved, 'subject')),
  print: (where) => ({ ...where, subject: 'event_subject' }),
});

const part: Phrase<Outcome> = oneOf<Outcome>(
  words('prevent that damage', { prevent: 'all' }),
  say`prevent ${numeral} of that damage`.is((prevent) => ({ prevent })),
  say`the amount is ${value} instead`.is((amount) => ({ amount })),
  say`that damage is dealt to ${object} instead`.is((redirect) => ({ redirect })),
  say`${destination} instead`.is((move) => ({ move })),
  say`instead ${destination}`.is((move) => ({ move })),
  words('regenerate it', { regenerate: true }),
  say`it enters ${arrival}`.is((enters) => ({ enters })),
  say`${closedBranch} first`.is((first) => ({ first })),
  words('[skip that|skip that draw|that player skips that draw] instead', { instead: [] }),
  say`${closedBranch} instead`.is((instead) => ({ instead })),
  say`instead ${closedBranch}`.is((instead) => ({ instead })),
);

const outcome: Phrase<Outcome> = oneOf<Outcome>(
  // CR 615.5: the rest of a prevention effect happens at once.
  say`prevent that damage and ${closedBranch}`.is((instead) => ({ prevent: 'all', instead })),
  convert<readonly Outcome[], Outcome>(list(part), {
    read: (parts) => merge(parts),
    print: (said) =>
      singleFields(said, ['first', 'prevent', 'amount', 'redirect', 'move', 'enters', 'regenerate', 'instead']),
  }),
);

const proviso = optional(say`and ${condition}`.same());
const choice = flag('if you choose');
const wayOut = optional(say`, unless you ${opening('stop')} ${costAction} beforehand`.same());

type Timed = Replacement & { readonly until?: Duration };
type Rescaled = readonly [EventPattern, Duration | undefined, Rescaling];

/** What follows "if" or "the next time". `span` is the duration, where that follows the event. */
function conditionalWith(span: Phrase<Duration | undefined>): Phrase<Timed> {
  const leaving = prefer(({ to, from }) => from === 'battlefield' && to === undefined, wouldHappen);
  const rescaled = oneOf(say`${rescaling} instead`.same(), say`instead ${rescaling}`.same());
  return oneOf<Timed>(
    say`${leaving} ${span}, ${destination} instead of putting it anywhere else`.is((when, until, move) => ({
      when,
      until,
      move,
    })),
    convert<Rescaled, Timed>(
      say`${wouldHappen} ${span}, ${rescaled}`.is((when, until, said) => [when, until, said]),
      {
        read: ([when, until, said]) =>
          sameValue(said, rescalingOf(when, said.amount)) ? without({ when, until, amount: said.amount }) : undefined,
        print: ({ when, until, amount }) =>
          amount === undefined ? undefined : [when, until, rescalingOf(when, amount)],
      },
    ),
    unprinted(
      say`${wouldHappen} ${span}, you may ${outcome}`.is((when, until, said) => ({
        when,
        until,
        ...said,
        optional: true,
      })),
    ),
    say`${wouldHappen} ${span} ${proviso}, ${outcome} ${choice} ${wayOut}`.is(
      (when, until, condition, said, optional, unless) => ({ when, until, if: condition, ...said, optional, unless }),
    ),
  );
}

/** Damage from several sources at once is one event to such a card, but the engine would act on each part. */
function actsOnce({ when, first, instead, once }: Replacement & { readonly once?: true }): boolean {
  const acts = [...(first ?? []), ...(instead ?? [])];
  const isMeasured = (act: Effect): boolean => contains(act, (node) => isRecord(node) && node.of === 'event');
  return when.event === 'damage' && when.source === undefined && (once ?? !acts.every(isMeasured));
}

const conditional: Phrase<Replacement> = amended(conditionalWith(nothing), (said) =>
  actsOnce(said) ? undefined : said,
);

/** "As it enters, it becomes...": a change made first would be lost as the object moves (CR 400.7, 614.12). */
function changedOnArrival(said: Replacement): Replacement | undefined {
  const { when, first = [] } = said;
  const changesIt = (node: unknown): boolean =>
    isRecord(node) && node.do === 'modify' && (node.subject === 'event_subject' || node.subject === when.subject);
  if (when.to !== 'battlefield' || !contains(first, changesIt)) return said;
  const [single, ...more] = first;
  if (single?.do !== 'modify' || single.until !== 'indefinitely' || more.length > 0) return undefined;
  return { when, enters: { change: single.change } };
}

/** A static ability's replacement effect, less its full stop. */
export const replacement: Phrase<Replacement> = defining(
  oneOf<Replacement>(
    entering,
    prevention,
    say`${circumstance} ${prevention}`.is((condition, said) => ({ ...said, if: condition })),
    unprinted(say`${circumstance} if ${conditional}`.is((condition, said) => ({ ...said, if: condition }))),
    unprinted(say`${circumstance} ${entering}`.is((condition, said) => ({ ...said, if: condition }))),
    say`skip your ${table({ upkeep: 'upkeep', draw: 'draw' })} step`.is((step) => ({
      when: { event: 'step', step, player: 'you' },
      instead: [],
    })),
    prefer<Replacement>(
      ({ when }) => when?.source_controller !== undefined,
      say`if ${provided(({ event }) => event === 'discard', event)}, ${opening('stop')} ${destination} instead of putting it into your graveyard`.is(
        (when, move) => ({ when, move }),
      ),
    ),
    amended<Replacement>(
      say`as ${event}, ${branch}`.is((when, first) => ({ when, first })),
      changedOnArrival,
    ),
    say`if ${conditional}`.same(),
  ),
);

const shield: Phrase<Amount | undefined> = optional(say`, for the next ${numeral} damage only`.same());
const lead = oneOf<Duration>(say`${limitedDuration},`.same(), words('', 'indefinitely'));
const howOften = oneOf<true | undefined>(words('if', undefined), words('the next time', true));

const forThisTurn: Phrase<Replacement & { readonly until: Duration }> = convert(
  conditionalWith(words('this turn', 'end_of_turn')),
  { read: (said) => said.until && { ...said, until: said.until }, print: (said) => said },
);

/** One that a resolving effect creates. */
export const replaceEffect: Phrase<Effect> = oneOf<Effect>(
  preventEffect,
  amended<EffectOf<'replace'>>(
    say`${howOften} ${forThisTurn}`.is((once, said) => ({ do: 'replace', ...said, once })),
    (said) => (actsOnce(said) ? undefined : said),
  ),
  say`${lead} ${howOften} ${conditional} ${shield}`.is((until, once, said, shield) => ({
    do: 'replace',
    ...said,
    until,
    once,
    shield,
  })),
);
