// CR 508: declaring attackers.
import { pose } from '../decision/ask.ts';
import type { Attack, AttackDecision } from '../decision/decision.ts';
import { batch } from '../events/commit.ts';
import { propose } from '../events/propose.ts';
import { exists, hasKeyword, hasType, isSummoningSick, playerBehind } from '../query/objects.ts';
import { bindingRules, hasRule } from '../query/rules.ts';
import { CREATURE } from '../state/characteristics.ts';
import { newEvent } from '../state/event.ts';
import type { FrameOf } from '../state/frame.ts';
import { NONE } from '../state/ids.ts';
import { editStatus } from '../state/mutation.ts';
import { ATTACKED, type GameObject } from '../state/object.ts';
import { NOTHING } from '../state/scope.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { defendersAgainst } from './roles.ts';

/** CR 508.1a and 508.1c */
function canAttack(world: World, creature: GameObject): boolean {
  if (creature.tapped || !hasType(world, creature, CREATURE) || isSummoningSick(world, creature)) return false;
  return bindingRules(world, creature, 'cant_attack').length === 0;
}

function attackDecision(world: World): AttackDecision {
  const { state } = world;
  const attackers: AttackDecision['attackers'][number][] = [];
  for (const id of world.board().controlled[state.active] ?? NOTHING) {
    const creature = objectOf(state, id);
    if (canAttack(world, creature)) attackers.push({ id, required: hasRule(world, creature, 'must_attack') });
  }
  return { kind: 'attack', seat: state.active, attackers, defenders: defendersAgainst(world, state.active) };
}

function declare(world: World, attacks: readonly Attack[]): void {
  const { state } = world;
  const { active } = state;
  const tapping = attacks.filter(({ attacker }) => !hasKeyword(world, objectOf(state, attacker), 'vigilance'));
  for (const { attacker, defender } of attacks) {
    const defendingPlayer = playerBehind(world, defender);
    const creature = editStatus(world, attacker);
    creature.combat = {
      role: 'attacker',
      attacking: defender,
      defendingPlayer,
      blocked: false,
      blocking: NOTHING,
      struckFirst: false,
    };
    creature.history |= ATTACKED;
  }
  state.attackers = attacks.map(({ attacker }) => attacker);
  state.frames.push(batch(attacks.map(({ attacker, defender }) => newEvent('attack', attacker, active, defender))));
  propose(
    world,
    tapping.map(({ attacker }) => newEvent('tap', attacker, active, NONE)),
  );
}

export function runAttack(world: World, frame: FrameOf<'attack'>): void {
  const [answer] = world.state.answers;
  if (answer?.kind === 'attack') {
    if (answer.attacks.length > 0) declare(world, answer.attacks);
  } else if (exists(world, world.state.active)) pose(world, frame, attackDecision(world));
}
