import { folded, type IndexedCard } from './indexed-card.ts';

/** What is printed on a card that the catalog cannot play. Its cost may hold symbols that the language lacks. */
interface Likeness {
  readonly typeLine: string;
  readonly cost: string;
  /** Whatever is known of its rules text. */
  readonly text: string;
}

const ROLES = ['land', 'creature', 'planeswalker', 'instant', 'sorcery', 'enchantment', 'artifact'] as const;

/**
 * The card of the same type that is nearest in colours, mana value, subtypes and words, and needs no other colour.
 * A land has none, since its cost says nothing of the mana that it makes.
 */
export function mostSimilar(
  { typeLine, cost, text }: Likeness,
  candidates: readonly IndexedCard[],
): IndexedCard | undefined {
  const words = folded(typeLine).match(/[a-z'-]{2,}/g) ?? [];
  const role = ROLES.find((type) => words.some((word) => word === type));
  if (role === undefined || role === 'land') return undefined;
  const symbols = cost.match(/[^{}]+/g) ?? [];
  const value = symbols.reduce(
    (sum, symbol) => sum + (/^\d/.test(symbol) ? Number.parseInt(symbol, 10) : symbol === 'X' ? 0 : 1),
    0,
  );
  const colors = [...'WUBRG'].reduce((mask, letter, index) => (cost.includes(letter) ? mask | (1 << index) : mask), 0);
  const said = [...new Set(folded(text).match(/[a-z]{5,}/g))];
  let best: IndexedCard | undefined;
  let least = Infinity;
  for (const each of candidates) {
    if ((each.colors & ~colors) !== 0 || ROLES.find((type) => each.card.types.includes(type)) !== role) continue;
    const unshared = words.filter((word) => !each.typeLine.includes(word)).length;
    const echoes = said.filter((word) => each.text.includes(word)).length;
    const distance = 2 * Math.abs(each.manaValue - value) + unshared - echoes / 2 + (each.colors === colors ? 0 : 3);
    if (distance < least) [best, least] = [each, distance];
  }
  return best;
}
