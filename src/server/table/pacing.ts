// When a person is asked, when the server answers for them, and what stays on show. All of it is pure.
import {
  type Action,
  type Decision,
  type Game,
  type Glance,
  type LogEntry,
  type PriorityDecision,
  plainProduction,
  type Seat,
  type View,
} from '../../engine/index.ts';
import type { Pacing, Skip } from '../../protocol/wire/table.ts';

export const DEFAULT_PACING: Pacing = {
  stops: { mine: ['main1', 'declare_blockers', 'main2'], theirs: ['declare_attackers', 'declare_blockers', 'end'] },
  fullControl: false,
};

export interface Skipping {
  readonly until: Skip;
  /** The turn in which it began. */
  readonly turn: number;
}

export interface Pace {
  readonly pacing: Pacing;
  readonly skipping: Skipping | null;
  readonly holding: boolean;
}

/** Passing, or declaring nothing, is the only answer that matters. */
export function hasNoChoice(decision: Decision): boolean {
  if (decision.kind === 'attack') return decision.attackers.length === 0;
  if (decision.kind === 'block') return decision.blockers.length === 0;
  return decision.kind === 'priority' && decision.actions.length === 1;
}

/** Automatic payment leaves out most mana that is not "{T}: Add", so what that could buy may not be on offer. */
function isByHand(action: Action, view: View): boolean {
  const ability = action.kind === 'activate' ? view.objects[action.source]?.activated[action.ability] : undefined;
  return typeof ability === 'object' && ability.kind === 'activated' && plainProduction(ability) === null;
}

export function isOwnMain(seat: Seat, { active, stackSize, step }: Glance): boolean {
  return active === seat && stackSize === 0 && (step === 'main1' || step === 'main2');
}

function mightCastByHand(seat: Seat, game: Game): boolean {
  const actions = game.manaActions();
  if (actions.length === 0) return false;
  const view = game.view(seat);
  const hasSpell = view.players[seat]?.hand.some((id) => view.objects[id]?.cost) ?? false;
  return hasSpell && actions.some((action) => isByHand(action, view));
}

function isAtStop(seat: Seat, game: Game, { active, step }: Glance, { stops }: Pacing): boolean {
  if (!(active === seat ? stops.mine : stops.theirs).includes(step)) return false;
  if (step !== 'declare_attackers') return true;
  const { battlefield, objects } = game.view(seat);
  return battlefield.some((id) => objects[id]?.isAttacking);
}

/** It is asked at every step, so it takes a whole view only when a glance does not settle it. */
function keepsPriority(decision: PriorityDecision, game: Game, pace: Pace): boolean {
  if (pace.skipping !== null) return false;
  if (pace.pacing.fullControl || pace.holding) return true;
  const { seat } = decision;
  const glance = game.glance();
  if (glance.topController === seat) return false;
  if (glance.floating[seat]) return true;
  if (hasNoChoice(decision) && !(isOwnMain(seat, glance) && mightCastByHand(seat, game))) return false;
  return glance.stackSize > 0 || isAtStop(seat, game, glance, pace.pacing);
}

/** When this is false, the seat passes or declares nothing without being asked. */
export function isAsked(decision: Decision, game: Game, pace: Pace): boolean {
  if (decision.kind === 'priority') return keepsPriority(decision, game, pace);
  if (hasNoChoice(decision)) return false;
  const skipsCombat = pace.skipping !== null && pace.skipping.until !== 'stack';
  return !(decision.kind === 'attack' && skipsCombat && decision.attackers.every(({ required }) => !required));
}

export function isAlarming({ kind }: LogEntry): boolean {
  return kind === 'cast' || kind === 'attack';
}

/** `news` is what has happened since it was last asked. */
export function skipGoesOn({ until, turn }: Skipping, seat: Seat, glance: Glance, news: readonly LogEntry[]): boolean {
  if (news.some((entry) => isAlarming(entry) && entry.player !== seat)) return false;
  if (until === 'stack') return glance.stackSize > 0;
  return glance.turn === turn || (until === 'my_turn' && glance.active !== seat);
}

function pauseAfter({ kind, manner, player }: LogEntry, people: readonly Seat[]): number {
  const isBots = player !== null && !people.includes(player);
  if (kind === 'attack' || kind === 'block') return 1;
  if (kind === 'turn') return isBots ? 0.5 : 0;
  if (kind === 'play') return isBots ? 1 : 0;
  const isAnnounced =
    kind === 'cast' || kind === 'copy' || kind === 'trigger' || (kind === 'activate' && manner !== 'mana');
  return isAnnounced && (isBots || people.some((seat) => seat !== player)) ? 1 : 0;
}

/** How long these events stay on show before the server goes on by itself, in units of the bots' delay. */
export function pauseFor(news: readonly LogEntry[], people: readonly Seat[]): number {
  return news.reduce((longest, entry) => Math.max(longest, pauseAfter(entry, people)), 0);
}
