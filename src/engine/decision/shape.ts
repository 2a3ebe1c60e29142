import { hasFields } from '../../language/nodes.ts';
import type { Answer } from './decision.ts';

function isNumber(value: unknown): value is number {
  return typeof value === 'number';
}

function listOf<T>(value: unknown, read: (item: unknown) => T | null): T[] | null {
  if (!Array.isArray(value)) return null;
  const items: T[] = [];
  for (const item of value) {
    const copy = read(item);
    if (copy === null) return null;
    items.push(copy);
  }
  return items;
}

function numbers(value: unknown): number[] | null {
  return listOf(value, (item) => (isNumber(item) ? item : null));
}

/** A private copy of a well-formed answer, or null. Callers in plain JavaScript can send anything, and change it later. */
export function readAnswer(given: unknown): Answer | null {
  if (!hasFields(given)) return null;
  const { kind } = given;
  switch (kind) {
    case 'pass':
    case 'cancel':
      return { kind };
    case 'play':
    case 'cast':
      return isNumber(given.card) ? { kind, card: given.card } : null;
    case 'activate':
      return isNumber(given.source) && isNumber(given.ability)
        ? { kind, source: given.source, ability: given.ability }
        : null;
    case 'confirm':
      return typeof given.yes === 'boolean' ? { kind, yes: given.yes } : null;
    case 'number':
      return isNumber(given.value) ? { kind, value: given.value } : null;
    case 'select': {
      const picks = listOf(given.picks, numbers);
      return picks && { kind, picks };
    }
    case 'option': {
      const values = listOf(given.values, (item) => (typeof item === 'string' ? item : null));
      return values && { kind, values };
    }
    case 'order': {
      const order = numbers(given.order);
      return order && { kind, order };
    }
    case 'divide': {
      const shares = listOf(given.shares, numbers);
      return shares && { kind, shares };
    }
    case 'attack': {
      const attacks = listOf(given.attacks, (item) =>
        hasFields(item) && isNumber(item.attacker) && isNumber(item.defender)
          ? { attacker: item.attacker, defender: item.defender }
          : null,
      );
      return attacks && { kind, attacks };
    }
    case 'block': {
      const blocks = listOf(given.blocks, (item) =>
        hasFields(item) && isNumber(item.blocker) && isNumber(item.attacker)
          ? { blocker: item.blocker, attacker: item.attacker }
          : null,
      );
      return blocks && { kind, blocks };
    }
    default:
      return null;
  }
}
