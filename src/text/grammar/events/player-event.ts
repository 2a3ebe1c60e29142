// Events that a player brings about.
import type { Filter, History, Subject } from '../../../language/axes.ts';
import type { EventKind, EventPattern } from '../../../language/event.ts';
import { familyOf } from '../../../language/subtypes.ts';
import type { Zone } from '../../../language/vocabulary.ts';
import { amended } from '../../kit/amend.ts';
import { oneOf, optional, provided, readAs, unprinted, unread } from '../../kit/choice.ts';
import { contains } from '../../kit/data.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { after, lands, within } from '../../kit/scope.ts';
import { say, silent, words } from '../../kit/template.ts';
import { eachTurn } from '../conditions/timing.ts';
import { discardedSelf } from '../effects/action.ts';
import { topical } from '../nouns/selection.ts';
import { its, plural, singular } from '../words/agreement.ts';
import { noun } from '../words/forward.ts';
import { nth } from '../words/lexicon.ts';
import { remember } from '../words/mention.ts';
import type { Timing } from './event.ts';
import {
  anything,
  besides,
  card,
  causer,
  instances,
  narrowed,
  objectIn,
  oneOrMore,
  other,
  player,
  type Role,
  spell,
  thisCard,
  whom,
} from './event-role.ts';

type Core = Phrase<EventPattern>;

export const SPELL: Subject = { class: { type: 'any', zone: 'stack' } };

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

function does(event: EventKind, text: string): Core {
  return say`${player} ${silent(words(text, undefined))} ${besides}`.is((player, more) => ({ event, player, ...more }));
}

const manaAbility = optional(oneOf(words("that's a mana ability", true), words("that isn't a mana ability", false)));
const made = oneOf<Filter | undefined>(words('tokens', undefined), plural(noun));
// "A token" would trigger once for each, which no pattern says.
const tokens = oneOf(say`${oneOrMore} ${made}`.same(), made);

/** Cycled cards are wherever they went (CR 702.29c). */
const cycled: Phrase<Role> = oneOf<Role>(
  after(topical(say`${thisCard} ${lands('zone', 'anywhere')}`.is(() => 'this')), remember),
  anything('card'),
  say`${within({ setting: 'cards' }, instances)}`.is((filter) => ({ class: { ...filter, zone: 'anywhere' } })),
  unread(card),
);
const discarded = oneOf<Role>(discardedSelf, objectIn('hand', 'card'));

const whichTurns = oneOf<Timing>(
  words('[each turn|in a turn]', {}),
  say`during ${eachTurn}`.is((turn) => ({ while: turn })),
);
const nthSpell = oneOf<Role>(
  words('spell', undefined),
  say`${singular(noun)}`.is((filter) => ({ class: filter })),
);

/** The verb says where they are, if the noun does not. */
function inZone(zone: 'library' | 'stack', role: Phrase<Role>): Phrase<Role> {
  return oneOf(
    readAs(role, (said) => narrowed(said, { zone })),
    role,
  );
}

function isLand(role: Role): boolean {
  const isLandWord = (node: unknown): boolean =>
    node === 'land' || (typeof node === 'string' && familyOf(node) === 'land');
  return role === 'this' || contains(role, isLandWord, ['not']);
}

const ORIGINS: Readonly<Partial<Record<Zone, History>>> = {
  exile: 'was_cast_from_exile',
  graveyard: 'was_cast_from_graveyard',
};

/** A spell remembers where it was cast from. */
function withOrigin({ from, ...said }: EventPattern): EventPattern | undefined {
  if (from === undefined) return said;
  const history = ORIGINS[from];
  const subject = history && narrowed(said.subject ?? SPELL, { history });
  return subject && { ...said, subject };
}

export const playerEvent: Core = oneOf<EventPattern>(
  say`${player} draw<s> ${its} ${nth} card ${whichTurns}`.is((player, nth, when) => ({
    event: 'draw',
    player,
    nth,
    ...when,
  })),
  say`${player} cast<s> ${its} ${nth} ${nthSpell} ${whichTurns}`.is((player, nth, subject, when) => ({
    event: 'cast',
    player,
    subject,
    nth,
    ...when,
  })),
  deed('cycle', 'cycle<s>', cycled),
  // CR 702.29d
  unprinted(deed('discard', 'cycle<s> or discard<s>', discarded)),
  does('surveil', 'surveil<s>'),
  does('investigate', 'investigate<s>'),
  does('proliferate', 'proliferate<s>'),
  does('discover', 'discover<s>'),
  deed('sacrifice', 'sacrifice<s>', objectIn('battlefield', 'permanent')),
  deed('discard', 'discard<s>', discarded),
  deed('mill', 'mill<s>', inZone('library', card)),
  deed('draw', 'draw<s>', card),
  // To play a card is also to cast it (CR 701.18b), and the event is of lands alone.
  deed(
    'play',
    'play<s>',
    oneOf(provided(isLand, objectIn('battlefield', 'land card')), unread(objectIn('battlefield', 'card as a land'))),
  ),
  amended(deed('cast', 'cast<s>', inZone('stack', spell)), withOrigin),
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
