// CR 508: declaring attackers.
import { pose } from '../decision/ask.ts';
import type { Attack, AttackDecision } from '../decision/decision.ts';
import { batch } from '../events/commit.ts';
import { propose } from '../events/propose.ts';
import { includes } from '../query/evaluate.ts';
import { abilitiesOf, exists, hasKeyword, hasType, isSummoningSick, playerBehind } from '../query/objects.ts';
import { bindingRules, hasRule } from '../query/rules.ts';
import { CREATURE } from '../state/characteristics.ts';
import { newEvent } from '../state/event.ts';
import type { FrameOf } from '../state/frame.ts';
import type { Entity } from '../state/ids.ts';
import { NONE } from '../state/ids.ts';
import { editStatus } from '../state/mutation.ts';
import { ATTACKED, attackerRole, copyObject, type GameObject } from '../state/object.ts';
import { NOTHING } from '../state/scope.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { defendersAgainst } from './roles.ts';

/** CR 508.1c. A restriction that reads the defending player is read for each in turn. */
function barredTo(world: World, creature: GameObject, defenders: readonly Entity[]): readonly Entity[] {
  const isBarred = (attacker: GameObject, defender: Entity): boolean =>
    bindingRules(world, attacker, 'cant_attack').some(
      ({ rule, scope }) => rule.defenders === undefined || includes(world, rule.defenders, defender, scope),
    );
  if (!abilitiesOf(world, creature).ownRules.some(({ rule }) => rule.rule === 'cant_attack')) {
    return hasRule(world, creature, 'cant_attack')
      ? defenders.filter((defender) => isBarred(creature, defender))
      : NOTHING;
  }
  return defenders.filter((defender) => {
    // It is not attacking yet, but it has a defending player.
    const declared = copyObject(creature);
    declared.combat = { ...attackerRole(defender, playerBehind(world, defender)), role: 'removed' };
    return world.supposing(declared, () => isBarred(declared, defender));
  });
}

/** CR 508.1a */
function attackDecision(world: World): AttackDecision {
  const { state } = world;
  const defenders = defendersAgainst(world, state.active);
  const attackers: AttackDecision['attackers'][number][] = [];
  for (const id of world.board().controlled[state.active] ?? NOTHING) {
    const creature = objectOf(state, id);
    if (creature.tapped || !hasType(world, creature, CREATURE) || isSummoningSick(world, creature)) continue;
    const barred = barredTo(world, creature, defenders);
    if (barred.length === defenders.length) continue;
    const required = hasRule(world, creature, 'must_attack');
    attackers.push(barred.length === 0 ? { id, required } : { id, required, barred });
  }
  return { kind: 'attack', seat: state.active, attackers, defenders };
}

function declare(world: World, attacks: readonly Attack[]): void {
  const { state } = world;
  const { active } = state;
  const tapping = attacks.filter(({ attacker }) => !hasKeyword(world, objectOf(state, attacker), 'vigilance'));
  for (const { attacker, defender } of attacks) {
    const defendingPlayer = playerBehind(world, defender);
    const creature = editStatus(world, attacker);
    creature.combat = attackerRole(defender, defendingPlayer);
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
