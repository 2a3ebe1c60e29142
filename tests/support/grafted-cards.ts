// Real cards with parts of other real cards grafted in, and with the numbers and names that a careless or hostile
// designer might write. They reach whatever of the language the random cards leave out.
import { bundledCatalog } from '../../src/catalog/lookup.ts';
import type { CardDefinition } from '../../src/language/card.ts';
import { CARD_LIMITS } from '../../src/language/limits.ts';
import { validateCard } from '../../src/language/validate.ts';
import { type Dice, dice } from './wanderer.ts';

interface Site {
  readonly parent: Record<string, unknown>;
  readonly key: string;
  /** Parts are swapped only with parts that stand under the same field. */
  readonly role: string;
}

const NUMBERS = [0, -1, 7, 100, 1000, CARD_LIMITS.integer, -CARD_LIMITS.integer];
const WORDS = ['constructor', '__proto__', 'toString', 'length', 'target', 'x', 'loyalty', '+100/-100', '<b>$&</b>'];
const FREE_TEXT = ['name', 'counter', 'as'];

function sitesIn(node: unknown, field = ''): Site[] {
  if (typeof node !== 'object' || node === null) return [];
  const parent = node as Record<string, unknown>;
  return Object.keys(parent).flatMap((key) => {
    const role = Array.isArray(node) ? `${field}[]` : key;
    return [{ parent, key, role }, ...sitesIn(parent[key], role)];
  });
}

const cards = bundledCatalog().all();
const donors = new Map<string, Site[]>();
for (const site of cards.flatMap((card) => sitesIn(card))) {
  const known = donors.get(site.role) ?? [];
  donors.set(site.role, known);
  known.push(site);
}

function mutate(card: object, roll: Dice) {
  const { parent, key, role } = roll.pick(sitesIn(card).filter(({ role }) => role !== 'version' && role !== '$schema'));
  const donor = roll.pick(donors.get(role) ?? [{ parent, key }]);
  const graft = structuredClone(donor.parent[donor.key]);
  const old = parent[key];
  if (typeof old === 'number' && roll.below(2) === 0) parent[key] = roll.pick(NUMBERS);
  else if (FREE_TEXT.includes(role) && roll.below(2) === 0) parent[key] = roll.pick(WORDS);
  else if (Array.isArray(parent) && roll.below(2) === 0) parent.push(graft);
  else if (!Array.isArray(parent) && roll.below(3) === 0)
    Object.assign(parent, { ...structuredClone(donor.parent), ...parent });
  else parent[key] = graft;
}

/** Each change is kept only if the card is still valid, so that changes pile up. */
export function graftedCard(seed: number, changes = 12): CardDefinition {
  const roll = dice(seed);
  let card = roll.pick(cards.filter(({ abilities }) => abilities?.some((each) => typeof each !== 'string')));
  for (let tries = 0; tries < changes; tries++) {
    const changed = structuredClone(card);
    mutate(changed, roll);
    card = validateCard(changed).definition ?? card;
  }
  return card;
}
