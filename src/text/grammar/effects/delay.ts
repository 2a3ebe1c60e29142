// Delayed and reflexive triggers.
import type { Effect } from '../../../language/ability.ts';
import type { Subject } from '../../../language/axes.ts';
import { isRecord } from '../../../language/nodes.ts';
import { targetsOf } from '../../../language/targets.ts';
import { describe, introduce, isClass, USUAL_WAYS } from '../../discourse.ts';
import { convert, oneOf, readAs, unprinted } from '../../kit/choice.ts';
import type { Context } from '../../kit/context.ts';
import { sameValue } from '../../kit/data.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { after, hinted, within } from '../../kit/scope.ts';
import { say, wording } from '../../kit/template.ts';
import { duration, limitedDuration } from '../changes/duration.ts';
import { event, stepEvent } from '../events/event.ts';
import { deed } from '../words/mention.ts';
import { clause } from './clause.ts';
import { branch, opening } from './sequence.ts';

const arrived: Phrase<string> = after(deed, (context, ref) => {
  const one = describe({ ref }, context);
  return introduce(context, {
    kind: one.kind,
    zone: one.zone,
    owner: one.owner,
    plural: false,
    subject: 'event_subject',
    ways: USUAL_WAYS,
  });
});

const KINDS = [
  'permanent',
  'creature',
  'land',
  'artifact',
  'enchantment',
  'planeswalker',
  'token',
  'card',
  'spell',
  'player',
];

/** "A creature is put onto the battlefield this way", where the noun only repeats what the effect said. */
const oneAffected: Phrase<string> = oneOf(
  ...KINDS.map((kind) =>
    convert<string, string>(say`a ${wording([kind], () => 0)} is ${arrived}`.same(), {
      read(ref, context) {
        const known = describe({ ref }, context);
        return kind === 'permanent' || kind === (known.zone === 'battlefield' ? known.kind : 'card') ? ref : undefined;
      },
      print: (ref) => ref,
    }),
  ).reverse(),
);

const next = (phrase: typeof event): typeof event => within({ mood: 'next' }, phrase);
const lasting = hinted('this_turn', duration);
const trigger = (word: string, phrase: typeof event) =>
  say`${wording([word], () => 0)} ${opening('stop')} ${phrase}`.same();

const describesMany = (subject: Subject): boolean => isClass(subject) || (isRecord(subject) && 'count' in subject);

const anyDelay: Phrase<Effect> = oneOf<Effect>(
  say`${oneOf(next(stepEvent), trigger('when', next(event)))} ${lasting}, ${branch}`.is((when, until, effects) => ({
    do: 'delay',
    when,
    effects,
    until,
  })),
  say`${oneOf(stepEvent, trigger('whenever', event))} ${lasting}, ${branch}`.is((when, until, effects) => ({
    do: 'delay',
    when,
    effects,
    until,
    repeats: true,
  })),
  readAs(
    say`${clause} ${next(stepEvent)}`.is((single, when) => ({ single, when })),
    ({ single, when }) =>
      targetsOf([single]).length > 0 ? undefined : { do: 'delay', when, effects: [single], until: 'indefinitely' },
  ),
  // One object does such a thing only once.
  readAs(
    say`${trigger('when', event)} this turn, ${branch}`.is((when, effects) => ({ when, effects })),
    ({ when, effects }) =>
      when.event === 'move' && when.subject !== undefined && !describesMany(when.subject)
        ? { do: 'delay', when, effects, until: 'end_of_turn' }
        : undefined,
  ),
  unprinted(
    say`${limitedDuration}, ${trigger('whenever', event)}, ${branch}`.is((until, when, effects) => ({
      do: 'delay',
      when,
      effects,
      until,
      repeats: true,
    })),
  ),
  say`when ${oneAffected}, ${branch}`.is((ref, effects) => ({ do: 'reflexive', ref, effects })),
);

/** "Return it at the beginning of the next end step. It gains haste" speaks of a permanent that is not there yet. */
function withoutArrivals(context: Context, said: Effect): Context {
  const moves = said.do === 'delay' ? said.effects.filter((single) => single.do === 'move') : [];
  const arrivals = moves.flatMap(({ to, subject, as }) => (to === 'battlefield' ? [subject, { ref: as }] : []));
  if (arrivals.length === 0) return context;
  const referents = context.referents.map((known) =>
    arrivals.some((subject) => sameValue(subject, known.subject)) ? { ...known, subject: { ref: 'later' } } : known,
  );
  return { ...context, referents };
}

export const delayed: Phrase<Effect> = { ...anyDelay, read: after(anyDelay, withoutArrivals).read };
