// Events, for triggers ("dies") and for replacements ("would die").
import type { Filter } from '../../language/axes.ts';
import type { EventKind, EventPattern } from '../../language/event.ts';
import { introduceEvent } from '../discourse.ts';
import { flag, oneOf, optional, prefer, table } from '../kit/choice.ts';
import type { Phrase } from '../kit/phrase.ts';
import { after, floating, lands, within } from '../kit/scope.ts';
import { constant, say, silent, wording, words } from '../kit/template.ts';
import { discardedSelf } from './action.ts';
import { aside, its, leading } from './agreement.ts';
import {
  anySource,
  anything,
  batch,
  besides,
  card,
  cause,
  causer,
  controlled,
  type Details,
  instances,
  objectIn,
  oneOrMore,
  other,
  permanent,
  player,
  type Role,
  spell,
  subject,
  subjectIn,
  whom,
} from './event-role.ts';
import { something } from './forward.ts';
import { counterKind } from './lexicon.ts';
import { anyZone, ownedZone, whose } from './place.ts';
import { anyStep, beginning } from './step.ts';

type Core = Phrase<EventPattern>;

/** "A card" or "one or more cards", of which the verb says whose they are and where. */
const cards: Phrase<Filter> = leading(within({ setting: 'cards' }, instances));
const origin = oneOf(words('from anywhere', undefined), say`from ${anyZone}`.same());
const notThis = prefer<Role>((said) => said !== 'this', subject);

const zoneChange: Core = oneOf<EventPattern>(
  say`${subject} enter<s> [|the battlefield] ${besides}`.is((subject, more) => ({
    event: 'move',
    subject,
    to: 'battlefield',
    ...more,
  })),
  say`${subject} die<s> ${besides}`.is((subject, more) => ({
    event: 'move',
    subject,
    from: 'battlefield',
    to: 'graveyard',
    ...more,
  })),
  say`${cards} leave<s> ${whose} ${ownedZone} ${besides}`.is((filter, owner, zone, more) => ({
    event: 'move',
    subject: { class: { ...filter, zone, owner } },
    from: zone,
    ...more,
  })),
  say`${constant(subject, 'this')} <is|are|be> put into ${anyZone} from anywhere ${lands('zone', 'anywhere')} ${besides}`.is(
    (to, more) => ({ event: 'move', subject: 'this', to, ...more }),
  ),
  say`${notThis} <is|are|be> put into ${anyZone} ${origin} ${besides}`.is((subject, to, from, more) => ({
    event: 'move',
    subject,
    to,
    from,
    ...more,
  })),
  say`${subject} <is|are|be> put into ${anyZone} ${besides}`.is((subject, to, more) => ({
    event: 'move',
    subject,
    to,
    ...more,
  })),
  say`${subject} leave<s> ${anyZone} ${besides}`.is((subject, from, more) => ({
    event: 'move',
    subject,
    from,
    ...more,
  })),
  say`${subject} change<s> zones ${besides}`.is((subject, more) => ({ event: 'move', subject, ...more })),
);

/** A player does something to an object. */
function deed(event: EventKind, verb: string, what: Phrase<Role>): Core {
  const does = silent(words(verb, undefined));
  return oneOf<EventPattern>(
    say`${causer} cause<s> ${whom} to ${silent(within({ infinitive: true }, does))} ${what}`.is(
      (said, player, subject) => ({
        event,
        player,
        subject,
        ...said,
      }),
    ),
    say`${player} ${does} ${what} ${besides}`.is((player, subject, more) => ({ event, player, subject, ...more })),
  );
}

function happens(event: EventKind, who: Phrase<Role>, text: string): Core {
  return say`${who} ${silent(words(text, undefined))} ${besides}`.is((subject, more) => ({ event, subject, ...more }));
}

function does(event: EventKind, text: string): Core {
  return say`${player} ${silent(words(text, undefined))} ${besides}`.is((player, more) => ({ event, player, ...more }));
}

const manaAbility = optional(oneOf(words("that's a mana ability", true), words("that isn't a mana ability", false)));
const tokens = oneOf<Filter | undefined>(anything('token'), instances);

const playerEvent: Core = oneOf<EventPattern>(
  deed('sacrifice', 'sacrifice<s>', objectIn('battlefield', 'permanent')),
  deed('discard', 'discard<s>', oneOf<Role>(discardedSelf, objectIn('hand', 'card'))),
  deed('mill', 'mill<s>', card),
  deed('draw', 'draw<s>', card),
  deed('play', 'play<s>', objectIn('battlefield', 'card')),
  deed('cast', 'cast<s>', spell),
  say`${player} create<s> ${tokens} ${besides}`.is((player, token, more) => ({
    event: 'create',
    player,
    token,
    ...more,
  })),
  say`${player} activate<s> an ability ${optional(say`of ${other}`.same())} ${manaAbility} ${besides}`.is(
    (player, subject, mana_ability, more) => ({ event: 'activate', player, subject, mana_ability, ...more }),
  ),
  does('gain_life', 'gain<s> life'),
  does('lose_life', 'lose<s> life'),
  does('scry', '<scries|scry>'),
  does('shuffle', 'shuffle<s> [a|your|their] library'),
  does('lose_game', 'lose<s> the game'),
);

export const combat: Phrase<boolean | undefined> = optional(oneOf(words('combat', true), words('noncombat', false)));
export const damageSource: Phrase<Details> = oneOf<Details>(
  say`a source ${table({ you: 'you control', opponent: 'an opponent controls' })}`.is((source_controller) => ({
    source_controller,
  })),
  say`${anySource} ${controlled}`.is((source, source_controller) => ({ source, source_controller })),
);
const dealer = subjectIn('sources', 'source');
const toWhat = optional(say`to ${aside(oneOf(batch, something))}`.same());
const byWhat = oneOf<Details>(words('', {}), say`by ${damageSource}`.same());
const counterOf = oneOf(
  say`${oneOrMore} ${optional(counterKind)} counters are`.same(),
  say`a ${optional(counterKind)} counter ${wording(['is', 'would be'], ({ mood }) => Number(mood === 'would'))}`.same(),
);

const objectEvent: Core = oneOf<EventPattern>(
  say`${prefer<Role>((said) => said !== undefined, dealer)} deal<s> ${combat} damage ${toWhat}`.is(
    (source, combat, subject) => ({ event: 'damage', source, combat, subject }),
  ),
  say`${subjectIn('battlefield', 'permanent or player')} <is|are|be> dealt ${combat} damage ${byWhat}`.is(
    (subject, combat, said) => ({ event: 'damage', subject, combat, ...said }),
  ),
  happens('destroy', subject, '<is|are|be> destroyed'),
  happens('counter', subjectIn('battlefield', 'spell'), '<is|are|be> countered'),
  happens('tap', subject, 'become<s> tapped'),
  happens('untap', subject, 'become<s> untapped'),
  happens('transform', subject, 'transform<s>'),
  say`${counterOf} put on ${permanent} ${besides}`.is((counter, subject, more) => ({
    event: 'put_counters',
    counter,
    subject,
    ...more,
  })),
  say`${counterOf} removed from ${permanent} ${besides}`.is((counter, subject, more) => ({
    event: 'remove_counters',
    counter,
    subject,
    ...more,
  })),
  say`${subject} become<s> attached ${optional(say`to ${other}`.same())} ${besides}`.is((subject, source, more) => ({
    event: 'attach',
    subject,
    source,
    ...more,
  })),
  say`${subject} become<s> the target of ${cause}`.is((subject, said) => ({ event: 'target', subject, ...said })),
  happens('target', subject, 'become<s> a target'),
  say`${subject} attack<s> ${optional(other)} ${besides}`.is((subject, source, more) => ({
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

function complete(core: Core): Core {
  return oneOf(after(floating('one_or_more', core, flag('one or more times at once')), introduceEvent));
}

/** A step, with its own "at". */
export const stepEvent: Core = complete(beginning);

/** Any event as a clause, in the context's mood. */
export const event: Core = complete(
  oneOf<EventPattern>(
    zoneChange,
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
