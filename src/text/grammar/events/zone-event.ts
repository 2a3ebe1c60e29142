// Events that move an object from one zone to another.

import type { Filter } from '../../../language/axes.ts';
import type { EventPattern } from '../../../language/event.ts';
import { isRecord } from '../../../language/nodes.ts';
import { amended } from '../../kit/amend.ts';
import { oneOf, prefer, readAs, table } from '../../kit/choice.ts';
import { contains } from '../../kit/data.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { lands, within } from '../../kit/scope.ts';
import { constant, say, silent, words } from '../../kit/template.ts';
import { anyZone, ownedZone, whose } from '../nouns/place.ts';
import { leading } from '../words/agreement.ts';
import { anything, besides, instances, isClass, narrowed, type Role, subject } from './event-role.ts';

/** "A card" or "one or more cards", of which the verb says whose they are and where. */
const cards: Phrase<Filter> = leading(within({ setting: 'cards' }, instances));
const origin = oneOf(words('from anywhere', undefined), say`from ${anyZone}`.same());
const notThis = prefer<Role>((said) => said !== 'this', subject);

const controller = table({ you: 'your', opponent: "an opponent's" });
const graveyardOwner = oneOf<Filter['owner']>(words('a', undefined), whose);
const cardOrToken = silent(leading(anything('card or token')));
const posture = oneOf(words('tapped', true), words('untapped', false));
const hiddenZone = table({ library: 'library', hand: 'hand' });

/** A permanent can only come from the battlefield, and a trigger that says so looks back in time (CR 603.10a). */
function withOrigin(said: EventPattern): EventPattern {
  const { subject, to, from } = said;
  const isElsewhere = contains(subject, (node) => isRecord(node) && ('zone' in node || node.type === 'any'));
  const isPermanent = subject === 'attached' || (isClass(subject) && !isElsewhere);
  return isPermanent && to === 'graveyard' && from === undefined ? { ...said, from: 'battlefield' } : said;
}

export const zoneChange: Phrase<EventPattern> = oneOf<EventPattern>(
  readAs(
    say`${subject} enter<s> [|the battlefield] under ${controller} control`.is((role, controller) => ({
      role,
      controller,
    })),
    ({ role, controller }) => {
      const entering = narrowed(role, { controller });
      return entering && { event: 'move', subject: entering, to: 'battlefield' };
    },
  ),
  readAs(
    say`${subject} <is|are|be> put into ${whose} graveyard from the battlefield`.is((role, owner) => ({ role, owner })),
    ({ role, owner }) => {
      const dying = narrowed(role === 'this' ? { class: { type: 'permanent', is: role } } : role, { owner });
      return dying && { event: 'move', subject: dying, from: 'battlefield', to: 'graveyard' };
    },
  ),
  say`${constant(subject, 'this')} enters [|the battlefield] ${posture}`.is((tapped) => ({
    event: 'move',
    subject: 'this',
    to: 'battlefield',
    while: { subject: 'this', matches: { tapped } },
  })),
  readAs(
    say`${subject} enter<s> [|the battlefield] ${posture}`.is((role, tapped) => ({ role, tapped })),
    ({ role, tapped }) => {
      const entering = narrowed(role, { tapped });
      return entering && { event: 'move', subject: entering, to: 'battlefield' };
    },
  ),
  say`${cards} <is|are|be> put into ${graveyardOwner} graveyard from anywhere`.is((filter, owner) => ({
    event: 'move',
    subject: { class: { ...filter, zone: 'anywhere', owner } },
    to: 'graveyard',
  })),
  say`${cardOrToken} <is|are|be> put into ${graveyardOwner} graveyard from anywhere`.is((owner) => ({
    event: 'move',
    subject: {
      class: [
        { type: 'any', zone: 'anywhere', owner },
        { type: 'permanent', token: true, owner },
      ],
    },
    to: 'graveyard',
  })),
  // Without "card", it is a permanent that goes there.
  readAs(say`${subject} <is|are|be> put into exile`.same(), (subject): EventPattern | undefined =>
    contains(subject, (node) => isRecord(node) && 'zone' in node)
      ? undefined
      : { event: 'move', subject, from: 'battlefield', to: 'exile' },
  ),
  say`${cards} <is|are|be> put into your graveyard from your ${hiddenZone}`.is((filter, zone) => ({
    event: 'move',
    subject: { class: { ...filter, zone, owner: 'you' } },
    from: zone,
    to: 'graveyard',
  })),
  say`${constant(subject, 'this')} <is|are|be> put into your graveyard from your library ${lands('zone', 'library')}`.is(
    () => ({
      event: 'move',
      subject: 'this',
      from: 'library',
      to: 'graveyard',
    }),
  ),
  say`${subject} enter<s> [|the battlefield] ${besides}`.is((subject, more) => ({
    event: 'move',
    subject,
    to: 'battlefield',
    ...more,
  })),
  prefer<EventPattern>(
    (said, { voice }) => said.subject === 'this' && voice.kind !== 'creature',
    say`${subject} <is|are|be> put into a graveyard from the battlefield`.is((subject) => ({
      event: 'move',
      subject,
      from: 'battlefield',
      to: 'graveyard',
    })),
  ),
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
  amended<EventPattern>(
    say`${subject} <is|are|be> put into ${anyZone} ${besides}`.is((subject, to, more) => ({
      event: 'move',
      subject,
      to,
      ...more,
    })),
    withOrigin,
  ),
  say`${subject} leave<s> ${anyZone} ${besides}`.is((subject, from, more) => ({
    event: 'move',
    subject,
    from,
    ...more,
  })),
  say`${subject} change<s> zones ${besides}`.is((subject, more) => ({ event: 'move', subject, ...more })),
);
