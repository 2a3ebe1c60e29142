// CR 509: declaring blockers. Each defending player declares in turn (CR 802.4).

import type { Filter } from '../../language/axes.ts';
import { pose } from '../decision/ask.ts';
import type { AbleBlocker, Block, BlockableAttacker, BlockDecision } from '../decision/decision.ts';
import { commit } from '../events/commit.ts';
import { fits } from '../query/evaluate.ts';
import { exists, hasType } from '../query/objects.ts';
import { rulesOn } from '../query/rules.ts';
import { CREATURE } from '../state/characteristics.ts';
import { spend } from '../state/effort.ts';
import { type GameEvent, newEvent } from '../state/event.ts';
import type { FrameOf } from '../state/frame.ts';
import { NONE, type Seat } from '../state/ids.ts';
import { editStatus } from '../state/mutation.ts';
import { BLOCKED, type GameObject } from '../state/object.ts';
import { NOTHING, type Scope } from '../state/scope.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { requiredBlocks } from './requirements.ts';
import { attackersIn, blockersIn, type Combatant, isIn, updateRole } from './roles.ts';

function covers(world: World, filter: Filter | undefined, creature: GameObject, scope: Scope): boolean {
  return filter === undefined || fits(world, filter, creature, scope);
}

/** CR 509.1a-b */
function ableBlockers(world: World, seat: Seat, attackers: readonly Combatant[]): AbleBlocker[] {
  const able: AbleBlocker[] = [];
  const evasions = attackers.map((attacker) => ({ attacker, rules: rulesOn(world, attacker, 'cant_be_blocked') }));
  const all = attackers.map(({ id }) => id);
  const hasEvasion = evasions.some(({ rules }) => rules.length > 0);
  for (const id of world.board().controlled[seat] ?? NOTHING) {
    const blocker = objectOf(world.state, id);
    if (blocker.tapped || !hasType(world, blocker, CREATURE)) continue;
    const bans = rulesOn(world, blocker, 'cant_block');
    const isOpen = ({ attacker, rules }: (typeof evasions)[number]): boolean =>
      !rules.some(({ rule, scope }) => covers(world, rule.by, blocker, scope)) &&
      !bans.some(({ rule, scope }) => covers(world, rule.attackers, attacker, scope));
    const isLimited = hasEvasion || bans.length > 0;
    if (isLimited) spend(evasions.length);
    const canBlock = isLimited ? evasions.filter(isOpen).map(({ attacker }) => attacker.id) : all;
    if (canBlock.length === 0) continue;
    const extra = rulesOn(world, blocker, 'extra_blocks').reduce(
      (sum, { rule }) => sum + (rule.count === 'any' ? canBlock.length : rule.count),
      0,
    );
    able.push({
      id,
      canBlock,
      capacity: Math.min(1 + extra, canBlock.length),
      ifBlocking: rulesOn(world, blocker, 'must_block').length,
    });
  }
  return able;
}

function blockable(world: World, attacker: GameObject, blockers: number): BlockableAttacker {
  let min = 1;
  let max = blockers;
  for (const { rule } of rulesOn(world, attacker, 'blocker_count')) {
    min = Math.max(min, rule.min ?? min);
    max = Math.min(max, rule.max ?? max);
  }
  const requirements = rulesOn(world, attacker, 'must_be_blocked');
  const perBlocker = requirements.filter(({ rule }) => rule.by === 'all').length;
  return { id: attacker.id, min, max, ifBlocked: requirements.length - perBlocker, perBlocker };
}

function blockDecision(world: World, seat: Seat, creatures: readonly Combatant[]): BlockDecision {
  const blockers = ableBlockers(world, seat, creatures);
  const attackers = creatures.map((attacker) => blockable(world, attacker, blockers.length));
  const hasRequirements =
    attackers.some((each) => each.ifBlocked + each.perBlocker > 0) || blockers.some((each) => each.ifBlocking > 0);
  return {
    kind: 'block',
    seat,
    attackers,
    blockers,
    required: hasRequirements ? requiredBlocks(attackers, blockers) : NOTHING,
  };
}

function declare(world: World, blocks: readonly Block[]): void {
  const { state } = world;
  const blockers = state.blockers.slice();
  for (const { blocker, attacker } of blocks) {
    const creature = editStatus(world, blocker);
    const blocking = [...(creature.combat?.blocking ?? NOTHING), attacker];
    if (blocking.length === 1) blockers.push(blocker);
    creature.combat = {
      role: 'blocker',
      attacking: NONE,
      defendingPlayer: NONE,
      blocked: false,
      blocking,
      struckFirst: false,
    };
    creature.history |= BLOCKED;
    const blocked = objectOf(state, attacker);
    if (isIn(blocked, 'attacker') && !blocked.combat.blocked) updateRole(world, blocked, { blocked: true });
  }
  state.blockers = blockers;
}

function blockEvents(world: World): GameEvent[] {
  const events: GameEvent[] = [];
  for (const { id, heldBy, combat } of blockersIn(world.state)) {
    for (const attacker of combat.blocking)
      events.push(newEvent('block', id, heldBy, attacker), newEvent('blocked', attacker, NONE, id));
  }
  for (const { id, combat } of attackersIn(world.state))
    if (!combat.blocked) events.push(newEvent('unblocked', id, NONE, NONE));
  return events;
}

export function runBlock(world: World, frame: FrameOf<'block'>): void {
  const { state } = world;
  const [seat, ...others] = frame.defenders;
  if (seat === undefined) {
    commit(world, blockEvents(world));
    return;
  }
  const [answer] = state.answers;
  if (answer?.kind === 'block') declare(world, answer.blocks);
  else {
    const attackers = attackersIn(state).filter(({ combat }) => combat.defendingPlayer === seat);
    if (attackers.length > 0 && exists(world, seat)) {
      pose(world, frame, blockDecision(world, seat, attackers));
      return;
    }
  }
  state.frames.push({ kind: 'block', defenders: others });
}
