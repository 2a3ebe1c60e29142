// Definitions in a form that is equal wherever they differ only in spelling and in the names of bindings.
import type { Ability } from '../../src/language/ability.ts';
import { DEFAULT_TARGET_NAME } from '../../src/language/axes.ts';
import type { CardDefinition, Face } from '../../src/language/card.ts';
import { isRecord } from '../../src/language/nodes.ts';
import { contains } from '../../src/text/kit/data.ts';
import { plainSpelling } from '../../src/text/spelling.ts';

const REFERENCES: readonly string[] = ['ref', 'rest', 'among'];

/** Numbers the names of one ability or mode as they come, and drops those that nothing refers to. */
function numbered(scope: unknown): unknown {
  const names = new Map<unknown, number>();
  const numberOf = (name: unknown): number => names.get(name) ?? names.set(name, names.size).size - 1;
  const isUsed = (name: unknown): boolean =>
    contains(scope, (node) => isRecord(node) && REFERENCES.some((key) => node[key] === name));
  const visit = (node: unknown): unknown => {
    if (Array.isArray(node)) return node.map(visit);
    if (!isRecord(node)) return node;
    const fields = Object.entries('target' in node ? { as: DEFAULT_TARGET_NAME, ...node } : node);
    const entries = fields
      .filter(([key, value]) => key !== 'as' || isUsed(value))
      .sort(([a], [b]) => a.localeCompare(b))
      .map(([key, value]) => {
        if (key === 'modes' && Array.isArray(value)) return [key, value.map((mode) => numbered(mode))];
        return [key, key === 'as' || REFERENCES.includes(key) ? numberOf(value) : visit(value)];
      });
    return Object.fromEntries(entries);
  };
  return visit(scope);
}

export function upToNames(face: Face, abilities: readonly Ability[]): unknown {
  const plain = plainSpelling(abilities);
  // A spell can refer to what its additional cost named.
  return face.types.includes('instant') || face.types.includes('sorcery')
    ? numbered(plain)
    : plain.map((one) => numbered(one));
}

/** The order of keywords means nothing. */
function meaningOfFace({ abilities = [], ...face }: Face): object {
  const keywords = abilities.filter((ability) => typeof ability === 'string').sort();
  const others = abilities.filter((ability) => typeof ability !== 'string');
  return { ...face, keywords, abilities: upToNames(face, others) };
}

export function meaningOf({ $schema: _, back, ...front }: CardDefinition): object {
  return { ...meaningOfFace(front), back: back && meaningOfFace(back) };
}
