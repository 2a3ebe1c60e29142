// When the terminal stops to ask, and when it passes priority by itself.
import type { Action, Decision, Game, PriorityDecision, View } from '../engine/index.ts';

export interface Pace {
  /** Stops at every priority. */
  fullControl: boolean;
  /** The turn that the player has chosen to sit out. */
  skippedTurn: number | null;
}

/** Automatic payment uses few abilities that cost more than {T}, so what such mana could buy may not be on offer. */
function hasManaOnRequest(manaActions: readonly Action[], view: View): boolean {
  return manaActions.some((action) => {
    const ability = action.kind === 'activate' ? view.objects[action.source]?.activated[action.ability] : undefined;
    return typeof ability === 'object' && ability.kind === 'activated' && ability.cost.actions !== undefined;
  });
}

function stopsAtPriority(
  { seat, actions }: PriorityDecision,
  manaActions: readonly Action[],
  view: View,
  pace: Pace,
): boolean {
  if (pace.fullControl) return true;
  const me = view.players[seat];
  const hasFloatingMana = me !== undefined && me.pool.length > 0;
  const hasSpell = me?.hand.some((id) => view.objects[id]?.cost) ?? false;
  if (actions.length === 1 && !hasFloatingMana && !(hasSpell && hasManaOnRequest(manaActions, view))) return false;
  const top = view.stack.at(-1);
  if (top !== undefined) return hasFloatingMana || view.objects[top]?.controller !== seat;
  if (pace.skippedTurn === view.turn) return false;
  if (hasFloatingMana) return true;
  switch (view.step) {
    case 'main1':
    case 'main2':
      return view.active === seat;
    case 'declare_attackers':
    case 'declare_blockers':
      return view.battlefield.some((id) => view.objects[id]?.isAttacking);
    case 'end':
      return view.active !== seat;
    default:
      return false;
  }
}

/** When this is false, the default answer is given without asking. */
export function shouldStop(decision: Decision, game: Game, view: View, pace: Pace): boolean {
  if (decision.kind === 'attack') return decision.attackers.length > 0;
  if (decision.kind === 'block') return decision.blockers.length > 0;
  return decision.kind !== 'priority' || stopsAtPriority(decision, game.manaActions(), view, pace);
}
