import { type Answer, type Decision, type Division, defendersFor, PASS } from './decision.ts';

/** Lethal damage to each recipient in turn, and the rest to the last. */
export function defaultShares({ amount, recipients, deathtouch }: Division): number[] {
  let left = amount - recipients.reduce((sum, { min }) => sum + min, 0);
  return recipients.map(({ min, lethal }, index) => {
    const wanted = Math.max(0, (deathtouch ? Math.min(lethal, 1) : lethal) - min);
    const share = index === recipients.length - 1 ? left : Math.min(left, wanted);
    left -= share;
    return min + share;
  });
}

/** A legal answer that does as little as it can. */
export function defaultAnswer(decision: Decision): Answer {
  switch (decision.kind) {
    case 'priority':
      return PASS;
    case 'select':
      return {
        kind: 'select',
        picks: decision.groups.map(({ options, min }) => options.slice(0, decision.optional ? 0 : min)),
      };
    case 'confirm':
      return { kind: 'confirm', yes: false };
    case 'number':
      return { kind: 'number', value: decision.options[0] ?? 0 };
    case 'option':
      return { kind: 'option', values: decision.options.slice(0, decision.min).map(({ value }) => value) };
    case 'order':
      return { kind: 'order', order: decision.items.map((_, index) => index) };
    case 'divide':
      return { kind: 'divide', shares: decision.divisions.map(defaultShares) };
    case 'attack': {
      const required = decision.attackers.filter((attacker) => attacker.required);
      const attacks = required.flatMap(({ id }) =>
        defendersFor(decision, id)
          .slice(0, 1)
          .map((defender) => ({ attacker: id, defender })),
      );
      return { kind: 'attack', attacks };
    }
    case 'block':
      return { kind: 'block', blocks: decision.required };
  }
}
