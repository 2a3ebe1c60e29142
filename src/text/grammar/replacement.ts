import type { Destination, Duration, Effect, Replacement } from '../../language/ability.ts';
import type { Amount, Condition, Subject } from '../../language/axes.ts';
import type { EventPattern } from '../../language/event.ts';
import { describe } from '../discourse.ts';
import { convert, flag, oneOf, optional, prefer } from '../kit/choice.ts';
import { merge, singleFields, without } from '../kit/data.ts';
import { list } from '../kit/list.ts';
import type { Phrase } from '../kit/phrase.ts';
import { after, hinted, within } from '../kit/scope.ts';
import { say, words } from '../kit/template.ts';
import { aside } from './agreement.ts';
import { numeral } from './amount.ts';
import { condition } from './condition.ts';
import { arrival } from './destination.ts';
import { duration, limitedDuration } from './duration.ts';
import { combat, damageSource, event } from './event.ts';
import { doers, group, object, value } from './forward.ts';
import { self } from './mention.ts';
import { type Moved, moving } from './movement.ts';
import { branch, closedBranch, opening } from './sequence.ts';
import { defining } from './variable.ts';

type Outcome = Omit<Replacement, 'when' | 'if' | 'optional'>;

const wouldHappen: Phrase<EventPattern> =
  say`${opening('stop')} ${within({ mood: 'would' }, event)} ${opening('stop')}`.same();

/** The object of the event. An instant or sorcery goes by its name. */
const replaced: Phrase<Subject> = after(
  oneOf<Subject>(
    prefer(
      (_, { voice, topic }) => voice.kind === 'spell' && topic.subject === 'this',
      say`${self}`.is(() => 'event_subject'),
    ),
    words('it', 'event_subject'),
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
  words('regenerate it', { regenerate: true }),
  say`it enters ${arrival}`.is((enters) => ({ enters })),
  say`${closedBranch} first`.is((first) => ({ first })),
  words('skip that instead', { instead: [] }),
  say`${closedBranch} instead`.is((instead) => ({ instead })),
);

const outcome: Phrase<Outcome> = convert<readonly Outcome[], Outcome>(list(part), {
  read: (parts) => merge(parts),
  print: (said) =>
    singleFields(said, ['first', 'prevent', 'amount', 'redirect', 'move', 'enters', 'regenerate', 'instead']),
});

const proviso = optional(say`and ${condition}`.same());
const choice = flag('if you choose');

/** What follows "if" or "the next time". */
const conditional: Phrase<Replacement> = oneOf<Replacement>(
  say`${prefer(({ to, from }) => from === 'battlefield' && to === undefined, wouldHappen)}, ${destination} instead of putting it anywhere else`.is(
    (when, move) => ({ when, move }),
  ),
  say`${wouldHappen} ${proviso}, ${outcome} ${choice}`.is((when, condition, said, optional) => ({
    when,
    if: condition,
    ...said,
    optional,
  })),
);

type Damage = Omit<EventPattern, 'event' | 'combat'>;

const damageTo = optional(say`to ${aside(group)}`.same());
const damageBy = oneOf<Damage>(
  words('', {}),
  say`by ${within({ setting: 'sources' }, group)}`.is((source) => ({ source })),
  say`by ${damageSource}`.same(),
);

const damage: Phrase<EventPattern> = say`${combat} damage that would be dealt ${damageTo} ${damageBy}`.is(
  (combat, subject, said) => ({ event: 'damage', combat, subject, ...said }),
);

const prevention: Phrase<Replacement> = say`prevent all ${damage}`.is((when) => ({ when, prevent: 'all' }));

const unless = optional(
  oneOf<Condition>(
    say`unless ${condition}`.is((not) => ({ not })),
    say`if ${condition}`.same(),
  ),
);

const entering: Phrase<Replacement> = oneOf<Replacement>(
  say`${doers} enter<s> [|the battlefield] ${arrival} ${unless}`.is((subject, enters, condition) => ({
    when: { event: 'move', subject, to: 'battlefield' },
    enters,
    if: condition,
  })),
  say`you may have ${group} enter [|the battlefield] ${arrival}`.is((subject, enters) => ({
    when: { event: 'move', subject, to: 'battlefield' },
    enters,
    optional: true,
  })),
);

/** A static ability's replacement effect, less its full stop. */
export const replacement: Phrase<Replacement> = defining(
  oneOf<Replacement>(
    entering,
    prevention,
    say`as ${event}, ${branch}`.is((when, first) => ({ when, first })),
    say`if ${conditional}`.same(),
  ),
);

const shield: Phrase<Amount | undefined> = optional(say`, for the next ${numeral} damage only`.same());
const lead = oneOf<Duration>(say`${limitedDuration},`.same(), words('', 'indefinitely'));

/** One that a resolving effect creates. */
export const replaceEffect: Phrase<Effect> = oneOf<Effect>(
  hinted(
    'this_turn',
    oneOf<Effect>(
      say`${prevention} ${duration}`.is((said, until) => ({ do: 'replace', ...said, until })),
      say`prevent the next ${numeral} ${damage} ${duration}`.is((shield, when, until) => ({
        do: 'replace',
        when,
        prevent: 'all',
        shield,
        until,
      })),
    ),
  ),
  say`${lead} ${oneOf<true | undefined>(words('if', undefined), words('the next time', true))} ${conditional} ${shield}`.is(
    (until, once, said, shield) => ({ do: 'replace', ...said, until, once, shield }),
  ),
);
