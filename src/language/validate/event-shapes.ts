import type { EventKind } from '../event.ts';
import { ZONES, type Zone } from '../vocabulary.ts';
import { NEEDS, type Need } from './referent.ts';

/** The table in `event.ts`, as data. */
export interface EventShape {
  readonly subject?: Need;
  readonly player?: true;
  readonly source?: Need;
  readonly amount?: true;
  /** It changes its subject's zone, to one of these. */
  readonly to?: readonly Zone[];
  /** The roles that only a creature can have. */
  readonly creatures?: readonly ('subject' | 'source')[];
  readonly detail?: 'combat' | 'mana_ability' | 'counter' | 'token' | 'step' | 'designation';
}

const { objects, permanents, permanentsOrPlayers } = NEEDS;
const CAUSED = { player: true, source: objects } as const;
const COUNTERS: EventShape = { ...CAUSED, subject: permanentsOrPlayers, amount: true, detail: 'counter' };

export const EVENT_SHAPES: Readonly<Record<EventKind, EventShape>> = {
  move: { ...CAUSED, subject: objects, to: ZONES },
  destroy: { ...CAUSED, subject: permanents, to: ['graveyard'] },
  sacrifice: { ...CAUSED, subject: permanents, to: ['graveyard'] },
  discard: { ...CAUSED, subject: NEEDS.cardsInHand, to: ['graveyard'] },
  mill: { ...CAUSED, subject: NEEDS.cardsInLibrary, to: ['graveyard'] },
  draw: { ...CAUSED, subject: NEEDS.cardsInLibrary, to: ['hand'] },
  counter: { ...CAUSED, subject: NEEDS.spells, to: ['graveyard'] },
  play: { ...CAUSED, subject: NEEDS.cards, to: ['battlefield'] },
  create: { ...CAUSED, amount: true, detail: 'token' },
  damage: { subject: permanentsOrPlayers, source: objects, amount: true, detail: 'combat' },
  gain_life: { ...CAUSED, amount: true },
  lose_life: { ...CAUSED, amount: true },
  tap: { ...CAUSED, subject: permanents, detail: 'mana_ability' },
  untap: { ...CAUSED, subject: permanents },
  transform: { ...CAUSED, subject: permanents },
  put_counters: COUNTERS,
  remove_counters: COUNTERS,
  attach: { subject: permanents, source: permanentsOrPlayers },
  cast: { subject: NEEDS.spells, player: true },
  activate: { subject: objects, player: true, detail: 'mana_ability' },
  target: { ...CAUSED, subject: NEEDS.anything },
  attack: { subject: permanents, player: true, source: permanentsOrPlayers, creatures: ['subject'] },
  block: { subject: permanents, player: true, source: permanents, creatures: ['subject', 'source'] },
  blocked: { subject: permanents, source: permanents, creatures: ['subject', 'source'] },
  step: { player: true, detail: 'step' },
  scry: { player: true, amount: true },
  shuffle: { player: true },
  lose_game: { player: true },
  unblocked: { subject: permanents, creatures: ['subject'] },
  cycle: { subject: NEEDS.cards, player: true },
  turn_up: { ...CAUSED, subject: permanents },
  designate: { ...CAUSED, subject: permanents, detail: 'designation' },
  explore: { ...CAUSED, subject: permanents, creatures: ['subject'] },
  connive: { ...CAUSED, subject: permanents, creatures: ['subject'] },
  surveil: { player: true, amount: true },
  investigate: { player: true },
  proliferate: { player: true },
  discover: { player: true, amount: true },
};
