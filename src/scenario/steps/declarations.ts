// Declaring attackers and blockers.
import type { Attack, AttackDecision, Block, BlockDecision, Seat } from '../../engine/index.ts';
import { illegal } from '../failure.ts';
import { inBrief, matching, pickEach, placesOf } from '../references.ts';
import type { Pairs } from '../schema/forms.ts';
import type { StepOf } from '../schema/step.ts';
import { letterOf } from '../schema/words.ts';
import type { Journey, Table } from '../table.ts';
import { within } from './passing.ts';

export type DeclarationStep = StepOf<'attack' | 'block'>;

const BEFORE_BLOCKS: readonly string[] = ['upkeep', 'draw', 'main1', 'begin_combat', 'declare_attackers'];

/** Defending players declare one after another (CR 802.4). */
function declaresLater(table: Table, seat: Seat): boolean {
  const fork = table.fork();
  while (fork.decision?.kind === 'block' && fork.decision.seat !== seat) fork.answerByDefault();
  return fork.decision?.kind === 'block';
}

/** A block stops short where it is plain that this player will not be asked in this combat. */
export function arrivalOf(table: Table, { kind, by }: DeclarationStep): Journey['hasArrived'] {
  const { turn } = table.view;
  return within(table, `${letterOf(by)}'s declaration`, (later) => {
    const { decision, step, players } = later.view;
    if (players[by]?.lost) return true;
    if (kind === 'attack') return decision?.kind === 'attack' && decision.seat === by;
    if (decision?.kind === 'block') return decision.seat === by || !declaresLater(later, by);
    return later.view.turn !== turn || !BEFORE_BLOCKS.includes(step);
  });
}

function attacksOf(table: Table, declared: Pairs<string>, { attackers, defenders }: AttackDecision): Attack[] {
  const able = attackers.map(({ id }) => id);
  const places = placesOf(
    table,
    declared.map(([reference]) => reference),
    able,
  );
  return declared.map(([reference, target], index) => {
    const attacker = able[places[index] ?? -1];
    const [defender] = matching(table, target, defenders);
    if (attacker === undefined) throw illegal(`${reference} cannot attack.`);
    if (defender === undefined) throw illegal(`${target} cannot be attacked.`);
    return { attacker, defender };
  });
}

function blocksOf(table: Table, declared: Pairs<readonly string[]>, { blockers }: BlockDecision): Block[] {
  const able = blockers.map(({ id }) => id);
  const labelled = declared.flatMap(([each]) => (table.labels.has(each) ? matching(table, each, able) : []));
  const taken = new Set<number>();
  return declared.flatMap(([reference, targets]) => {
    if (targets.length === 0) return [];
    const fitting = matching(table, reference, able).filter(
      (id) => !taken.has(id) && (table.labels.has(reference) || !labelled.includes(id)),
    );
    for (const blocker of fitting) {
      const attackers = pickEach(table, targets, blockers.find(({ id }) => id === blocker)?.canBlock ?? []);
      if (attackers === null) continue;
      taken.add(blocker);
      return attackers.map((attacker) => ({ blocker, attacker }));
    }
    throw illegal(`${reference} cannot block ${inBrief(targets)}.`);
  });
}

/** The game has moved on to the declaration, if there is one. */
export function declare(table: Table, step: DeclarationStep): void {
  const decision = table.decision?.seat === step.by ? table.decision : null;
  if (step.kind === 'attack' && decision?.kind === 'attack')
    table.answer({ kind: 'attack', attacks: attacksOf(table, step.attack, decision) });
  else if (step.kind === 'block' && decision?.kind === 'block')
    table.answer({ kind: 'block', blocks: blocksOf(table, step.block, decision) });
  else if (step.kind === 'attack' || step.block.length > 0)
    throw illegal(`${letterOf(step.by)} has no ${step.kind}ers to declare: nothing attacks them, or it is too late.`);
}
