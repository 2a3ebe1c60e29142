import type { Entity, ObjectId } from '../state/ids.ts';
import type {
  Answer,
  Attack,
  AttackDecision,
  Block,
  BlockDecision,
  Decision,
  Division,
  SelectDecision,
} from './decision.ts';

/** Why something is illegal, or null when it is legal. */
export type Problem = string | null;

function hasRepeats<T>(items: readonly T[]): boolean {
  return items.length > 1 && new Set(items).size < items.length;
}

function pickProblem<T>(picks: readonly T[], options: readonly T[], min: number, max: number): Problem {
  const offered = options.length > 16 && picks.length > 16 ? new Set(options) : null;
  if (!picks.every((pick) => offered?.has(pick) ?? options.includes(pick))) return 'That is not one of the options.';
  if (hasRepeats(picks)) return 'The same option is chosen twice.';
  if (picks.length >= min && picks.length <= max) return null;
  return `Choose ${min === max ? `exactly ${min}` : `from ${min} to ${max}`}, not ${picks.length}.`;
}

function selectProblem({ groups, optional }: SelectDecision, picks: readonly (readonly Entity[])[]): Problem {
  if (picks.length !== groups.length) return `Give ${groups.length} lists of picks, not ${picks.length}.`;
  if (optional && picks.every((picked) => picked.length === 0)) return null;
  for (const [index, { options, min, max }] of groups.entries()) {
    const problem = pickProblem(picks[index] ?? [], options, min, max);
    if (problem) return problem;
  }
  return null;
}

function divideProblem(divisions: readonly Division[], shares: readonly (readonly number[])[]): Problem {
  if (shares.length !== divisions.length) return `Give ${divisions.length} lists of shares, not ${shares.length}.`;
  const assigned = new Map<Entity, number>();
  for (const [index, { amount, recipients, deathtouch }] of divisions.entries()) {
    const given = shares[index] ?? [];
    if (given.length !== recipients.length || !given.every(Number.isInteger))
      return 'Give each recipient a whole number.';
    if (given.reduce((sum, share) => sum + share, 0) !== amount) return `The shares must add up to ${amount}.`;
    for (const [place, { entity, min }] of recipients.entries()) {
      const share = given[place] ?? 0;
      if (share < min) return `Each recipient must get at least ${min}.`;
      assigned.set(entity, (assigned.get(entity) ?? 0) + (deathtouch && share > 0 ? Infinity : share));
    }
  }
  const tramplesTooSoon = divisions.some(
    ({ trample, recipients }, index) =>
      trample &&
      shares[index]?.at(-1) !== 0 &&
      recipients.slice(0, -1).some(({ entity, lethal }) => (assigned.get(entity) ?? 0) < lethal),
  );
  return tramplesTooSoon ? 'Each blocker needs lethal damage before any tramples over.' : null;
}

function attackProblem({ attackers, defenders }: AttackDecision, attacks: readonly Attack[]): Problem {
  const attacking = new Set(attacks.map(({ attacker }) => attacker));
  if (attacking.size < attacks.length) return 'A creature can attack only once.';
  if (attackers.filter(({ id }) => attacking.has(id)).length < attacks.length) return 'That creature cannot attack.';
  if (attacks.some(({ defender }) => !defenders.includes(defender))) return 'That cannot be attacked.';
  const isBarred = ({ id, barred }: AttackDecision['attackers'][number]): boolean =>
    barred !== undefined && attacks.some(({ attacker, defender }) => attacker === id && barred.includes(defender));
  if (attackers.some(isBarred)) return 'That creature cannot attack that player or planeswalker.';
  return attackers.some(({ id, required }) => required && !attacking.has(id))
    ? 'A creature must attack if able.'
    : null;
}

function tally(ids: readonly ObjectId[]): Map<ObjectId, number> {
  const counts = new Map<ObjectId, number>();
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}

function requirementsMet({ attackers, blockers }: BlockDecision, blocks: readonly Block[]): number {
  const blockedBy = tally(blocks.map(({ attacker }) => attacker));
  const blocking = new Set(blocks.map(({ blocker }) => blocker));
  let met = 0;
  for (const { id, ifBlocked, perBlocker } of attackers) {
    const count = blockedBy.get(id) ?? 0;
    if (count > 0) met += ifBlocked + perBlocker * count;
  }
  for (const { id, ifBlocking } of blockers) if (blocking.has(id)) met += ifBlocking;
  return met;
}

function blockProblem(decision: BlockDecision, blocks: readonly Block[]): Problem {
  if (blocks.length === 0 && decision.required.length === 0) return null;
  const able = new Map(decision.blockers.map((blocker) => [blocker.id, blocker]));
  const blocking = tally(blocks.map(({ blocker }) => blocker));
  for (const { blocker, attacker } of blocks) {
    const creature = able.get(blocker);
    if (!creature?.canBlock.includes(attacker)) return 'That creature cannot block that attacker.';
    if ((blocking.get(blocker) ?? 0) > creature.capacity) return 'That creature cannot block so many attackers.';
  }
  if (blocking.size < blocks.length && hasRepeats(blocks.map(({ blocker, attacker }) => `${blocker} ${attacker}`))) {
    return 'The same block is declared twice.';
  }
  const blockedBy = tally(blocks.map(({ attacker }) => attacker));
  for (const { id, min, max } of decision.attackers) {
    const count = blockedBy.get(id) ?? 0;
    if (count > 0 && count < min) return `That attacker cannot be blocked by fewer than ${min} creatures.`;
    if (count > max) return `That attacker cannot be blocked by more than ${max}.`;
  }
  const lacking =
    decision.required.length > 0 && requirementsMet(decision, blocks) < requirementsMet(decision, decision.required);
  return lacking ? 'A block that is required and possible is missing.' : null;
}

/** Checks an answer to any decision but priority, from the decision alone. */
export function answerProblem(decision: Decision, answer: Answer): Problem {
  if (answer.kind === 'cancel')
    return 'cancellable' in decision && decision.cancellable ? null : 'This cannot be cancelled.';
  if (decision.kind === 'select' && answer.kind === 'select') return selectProblem(decision, answer.picks);
  if (decision.kind === 'confirm' && answer.kind === 'confirm') return null;
  if (decision.kind === 'number' && answer.kind === 'number')
    return pickProblem([answer.value], decision.options, 1, 1);
  if (decision.kind === 'option' && answer.kind === 'option') {
    return pickProblem(
      answer.values,
      decision.options.map(({ value }) => value),
      decision.min,
      decision.max,
    );
  }
  if (decision.kind === 'order' && answer.kind === 'order') {
    const { length } = decision.items;
    return pickProblem(answer.order, [...decision.items.keys()], length, length);
  }
  if (decision.kind === 'divide' && answer.kind === 'divide') return divideProblem(decision.divisions, answer.shares);
  if (decision.kind === 'attack' && answer.kind === 'attack') return attackProblem(decision, answer.attacks);
  if (decision.kind === 'block' && answer.kind === 'block') return blockProblem(decision, answer.blocks);
  return `The game is waiting for an answer of kind "${decision.kind}", not "${answer.kind}".`;
}
