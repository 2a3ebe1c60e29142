// How an answer to each kind of decision is built. Every legal answer comes from exactly one run of choices.
import {
  type Answer,
  type Attack,
  type AttackDecision,
  type Decision,
  type Division,
  defendersFor,
  type Entity,
  type SelectDecision,
} from '../engine/index.ts';
import { blocksBuilder } from './blocks.ts';
import { between, type Chooser } from './chooser.ts';

/** Null is a dead end. What it builds may still be illegal. */
type Builder = (chooser: Chooser) => Answer | null;

function oneOf(answers: readonly Answer[]): Builder {
  return (chooser) => chooser.some(answers, 1)[0] ?? null;
}

function picksOf(chooser: Chooser, { groups, optional }: SelectDecision): Entity[][] {
  // Where every group may be empty, declining is already one of the picks.
  const declines = optional && groups.some(({ min }) => min > 0) && chooser.below(2) === 0;
  return groups.map(({ options, min, max }) => (declines ? [] : between(chooser, options, min, max)));
}

function orderOf(chooser: Chooser, length: number): number[] {
  const left = Array.from({ length }, (_, index) => index);
  return Array.from({ length }).flatMap(() => left.splice(chooser.below(left.length), 1));
}

function sharesOf(chooser: Chooser, division: Division, all: readonly Division[]): number[] {
  const { amount, recipients, trample, deathtouch } = division;
  const isShared = (entity: Entity): boolean =>
    all.some((other) => other !== division && other.recipients.some((each) => each.entity === entity));
  let left = recipients.reduce((rest, { min }) => rest - min, amount);
  let isStopped = false;
  return recipients.map(({ entity, min, lethal }, index) => {
    // CR 702.19b: once a blocker is short of lethal damage, the last blocker takes all the rest.
    const takesRest = index >= recipients.length - (isStopped ? 2 : 1);
    const extra = takesRest ? left : chooser.below(left + 1);
    isStopped ||= trample && min + extra < (deathtouch ? Math.min(1, lethal) : lethal) && !isShared(entity);
    left -= extra;
    return min + extra;
  });
}

function attacksBuilder(decision: AttackDecision): (chooser: Chooser) => Attack[] {
  const choices = decision.attackers.map(({ id, required }): Attack[][] => {
    const attacks = defendersFor(decision, id).map((defender) => [{ attacker: id, defender }]);
    return required ? attacks : [[], ...attacks];
  });
  return (chooser) => choices.flatMap((each) => each[chooser.below(each.length)] ?? []);
}

export function builderFor(decision: Decision): Builder {
  switch (decision.kind) {
    case 'priority':
      return oneOf(decision.actions);
    case 'select':
      return (chooser) => ({ kind: 'select', picks: picksOf(chooser, decision) });
    case 'confirm':
      return oneOf([false, true].map((yes) => ({ kind: 'confirm', yes })));
    case 'number':
      return oneOf(decision.options.map((value) => ({ kind: 'number', value })));
    case 'option': {
      const values = decision.options.map(({ value }) => value);
      return (chooser) => ({ kind: 'option', values: between(chooser, values, decision.min, decision.max) });
    }
    case 'order':
      return (chooser) => ({ kind: 'order', order: orderOf(chooser, decision.items.length) });
    case 'divide':
      return (chooser) => ({
        kind: 'divide',
        shares: decision.divisions.map((division, _, all) => sharesOf(chooser, division, all)),
      });
    case 'attack': {
      const build = attacksBuilder(decision);
      return (chooser) => ({ kind: 'attack', attacks: build(chooser) });
    }
    case 'block': {
      const build = blocksBuilder(decision);
      return (chooser) => {
        const blocks = build(chooser);
        return blocks && { kind: 'block', blocks };
      };
    }
  }
}
