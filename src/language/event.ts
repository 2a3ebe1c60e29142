import type { Condition, Filter, Subject } from './axes.ts';
import type { Designation, Step, Zone } from './vocabulary.ts';

/**
 * What can trigger an ability or be replaced, and what stands in each role.
 *
 * | event                         | subject            | player           | source                   |
 * | ----------------------------- | ------------------ | ---------------- | ------------------------ |
 * | move (any zone change)        | the object         | who moves it     | the spell or ability     |
 * | destroy, sacrifice, discard,  | the object         | who does it      | the spell or ability     |
 * |   mill, draw, counter, play   |                    |                  |                          |
 * | create                        | -                  | who creates      | the spell or ability     |
 * | damage                        | what is dealt it   | -                | what deals it            |
 * | gain_life, lose_life          | -                  | whose life       | what causes it           |
 * | tap, untap, transform         | the permanent      | its controller   | what causes it           |
 * | put_counters, remove_counters | what has them      | who does it      | what causes it           |
 * | attach                        | what is attached   | -                | what it is attached to   |
 * | cast                          | the spell          | who casts        | -                        |
 * | activate                      | the ability's source | who activates  | -                        |
 * | target                        | what is targeted   | who targets      | the spell or ability     |
 * | attack                        | the attacker       | who attacks      | what it attacks          |
 * | block                         | the blocker        | who blocks       | the attacker             |
 * | blocked                       | the attacker       | -                | a blocker                |
 * | unblocked                     | the attacker       | -                | -                        |
 * | cycle                         | the card           | who cycles it    | -                        |
 * | turn_up, designate, explore,  | the permanent      | its controller   | what causes it           |
 * |   connive                     |                    |                  |                          |
 * | surveil, investigate,         | -                  | who does it      | -                        |
 * |   proliferate, discover       |                    |                  |                          |
 * | step                          | - (but see below)  | the active one   | -                        |
 * | scry, shuffle, lose_game      | -                  | who does it      | -                        |
 *
 * Once something has entered the battlefield, `event_player` is the player under whose control it did.
 * A step of the controller of `attached` has that permanent as its `event_subject`.
 */
export const EVENT_KINDS = [
  'move',
  'destroy',
  'sacrifice',
  'discard',
  'mill',
  'draw',
  'counter',
  'play',
  'create',
  'damage',
  'gain_life',
  'lose_life',
  'tap',
  'untap',
  'transform',
  'put_counters',
  'remove_counters',
  'attach',
  'cast',
  'activate',
  'target',
  'attack',
  'block',
  'blocked',
  'step',
  'scry',
  'shuffle',
  'lose_game',
  'unblocked',
  'cycle',
  'turn_up',
  'designate',
  'explore',
  'connive',
  'surveil',
  'investigate',
  'proliferate',
  'discover',
] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

/** These report what a player declared or has done. They trigger abilities, and restrictions rather than replacements stop them. */
export const DECLARED_EVENTS: readonly EventKind[] = [
  ...(['cast', 'activate', 'target', 'attack', 'block', 'blocked', 'unblocked', 'cycle'] as const),
  ...(['explore', 'connive', 'surveil', 'investigate', 'proliferate', 'discover'] as const),
];

/** These are too many to keep, so nothing can ask how often they happened this turn. */
export const FORGOTTEN_EVENTS: readonly EventKind[] = ['step', 'tap', 'untap', 'activate'];

/** One pattern serves triggers and replacements. A role that is left out matches anything. */
export interface EventPattern {
  readonly event: EventKind;
  /** An object that enters is matched as the permanent it becomes; one that leaves, as it was. */
  readonly subject?: Subject;
  readonly player?: 'opponent' | Subject;
  /** Its filters need no zone: a source may be anywhere, but a creature or permanent is one on the battlefield. With `zone: stack` they match spells alone. */
  readonly source?: Subject;
  /** Who controls the source: "a spell or ability an opponent controls". */
  readonly source_controller?: 'you' | 'opponent';
  readonly from?: Zone;
  readonly to?: Zone;
  /** For `damage`. */
  readonly combat?: boolean;
  /** For `activate`; and for `tap`, where it means "tapped for mana". */
  readonly mana_ability?: boolean;
  /** For `put_counters` and `remove_counters`. */
  readonly counter?: string;
  /** For `create`: what kind of token. */
  readonly token?: Filter;
  /** For `step`. */
  readonly step?: Step;
  /** Triggers once for all that happen together. `event_subject` is then all of them. */
  readonly one_or_more?: true;
  /** For `designate`. */
  readonly designation?: Designation;
  /** For a trigger on `put_counters`: there were fewer than this, and now there are at least this many. */
  readonly reaches?: number;
  /** An effect does it, and not a cost, damage or a rule of the game. */
  readonly by_effect?: true;
  /** For triggers: only that one of the turn, counted for each player, or for each subject if no player acts. */
  readonly nth?: number;
  /** Holds as it happens. Unlike a trigger's `if`, it is not checked again. */
  readonly while?: Condition;
}

export function isOwnEntering({ event, subject, to }: EventPattern): boolean {
  return event === 'move' && subject === 'this' && to === 'battlefield';
}

/** "The upkeep of enchanted creature's controller", after which "that creature" is the one that it enchanted then. */
export function isHostsStep({ event, player }: EventPattern): boolean {
  return (
    event === 'step' && typeof player === 'object' && 'controller_of' in player && player.controller_of === 'attached'
  );
}
