// When a person is asked, when the server answers for them, and what stays on show. All of it is pure.
import {
  type Action,
  type Decision,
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

/** Automatic payment uses only "{T}: Add", so what other mana could buy is not among the offered actions. */
function isByHand(action: Action, view: View): boolean {
  const ability = action.kind === 'activate' ? view.objects[action.source]?.activated[action.ability] : undefined;
  return typeof ability === 'object' && ability.kind === 'activated' && plainProduction(ability) === null;
}

export function isOwnMain(seat: Seat, view: View): boolean {
  return view.active === seat && view.stack.length === 0 && ['main1', 'main2'].includes(view.step);
}

function mightCastByHand(seat: Seat, view: View, manaActions: () => readonly Action[]): boolean {
  const hasSpell = view.players[seat]?.hand.some((id) => view.objects[id]?.cost) ?? false;
  return isOwnMain(seat, view) && hasSpell && manaActions().some((action) => isByHand(action, view));
}

function isAtStop(seat: Seat, view: View, { stops }: Pacing): boolean {
  if (!(view.active === seat ? stops.mine : stops.theirs).includes(view.step)) return false;
  return view.step !== 'declare_attackers' || view.battlefield.some((id) => view.objects[id]?.isAttacking);
}

function keepsPriority(
  decision: PriorityDecision,
  view: View,
  pace: Pace,
  manaActions: () => readonly Action[],
): boolean {
  if (pace.skipping !== null) return false;
  if (pace.pacing.fullControl || pace.holding) return true;
  const { seat } = decision;
  const top = view.stack.at(-1);
  if (top !== undefined && view.objects[top]?.controller === seat) return false;
  if (view.players[seat]?.pool.length) return true;
  if (hasNoChoice(decision) && !mightCastByHand(seat, view, manaActions)) return false;
  return top !== undefined || isAtStop(seat, view, pace.pacing);
}

/** When this is false, the seat passes or declares nothing without being asked. */
export function isAsked(decision: Decision, view: View, pace: Pace, manaActions: () => readonly Action[]): boolean {
  if (decision.kind === 'priority') return keepsPriority(decision, view, pace, manaActions);
  if (hasNoChoice(decision)) return false;
  const skipsCombat = pace.skipping !== null && pace.skipping.until !== 'stack';
  return !(decision.kind === 'attack' && skipsCombat && decision.attackers.every(({ required }) => !required));
}

export function isAlarming({ kind }: LogEntry): boolean {
  return kind === 'cast' || kind === 'attack';
}

/** `news` is what has happened since it was last asked. */
export function skipGoesOn({ until, turn }: Skipping, seat: Seat, view: View, news: readonly LogEntry[]): boolean {
  if (news.some((entry) => isAlarming(entry) && entry.player !== seat)) return false;
  if (until === 'stack') return view.stack.length > 0;
  return view.turn === turn || (until === 'my_turn' && view.active !== seat);
}

function pauseAfter({ kind, mode, player }: LogEntry, people: readonly Seat[]): number {
  const isBots = player !== null && !people.includes(player);
  if (kind === 'attack' || kind === 'block') return 1;
  if (kind === 'turn') return isBots ? 0.5 : 0;
  if (kind === 'play') return isBots ? 1 : 0;
  const isAnnounced =
    kind === 'cast' || kind === 'copy' || kind === 'trigger' || (kind === 'activate' && mode !== 'mana');
  return isAnnounced && (isBots || people.some((seat) => seat !== player)) ? 1 : 0;
}

/** How long these events stay on show before the server goes on by itself, in units of the bots' delay. */
export function pauseFor(news: readonly LogEntry[], people: readonly Seat[]): number {
  return news.reduce((longest, entry) => Math.max(longest, pauseAfter(entry, people)), 0);
}
