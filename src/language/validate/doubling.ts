// Only doubling reads a negative number as it stands (CR 107.1b, 701.10c), so only there can `signed` be put into words.
import { hasFields } from '../nodes.ts';
import type { Finding, JsonPath } from '../violation.ts';

function isDoubling({ do: verb, change }: Readonly<Record<string, unknown>>): boolean {
  const doubles = ([field, amount]: [string, unknown]): boolean =>
    hasFields(amount) &&
    amount.of === field &&
    amount.subject === 'each' &&
    Object.keys(amount).length === 3 &&
    'signed' in amount;
  return verb === 'modify' && hasFields(change) && Object.entries(change).every(doubles);
}

export function findStraySigns(node: unknown, path: JsonPath = []): Finding[] {
  if (!hasFields(node)) return [];
  if ('signed' in node) {
    const hint = 'It belongs in a "modify" that only adds the "power" or "toughness" of "each" to itself.';
    return [
      { violation: 'MeaninglessAmount', path: [...path, 'signed'], message: '"signed" is only for doubling.', hint },
    ];
  }
  return Object.entries(node).flatMap(([key, child]) =>
    !hasFields(child) || (key === 'change' && isDoubling(node))
      ? []
      : findStraySigns(child, [...path, Array.isArray(node) ? Number(key) : key]),
  );
}
