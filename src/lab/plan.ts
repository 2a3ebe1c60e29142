import type { BotName } from '../bots/index.ts';
import type { Catalog } from '../catalog/catalog.ts';
import type { Format } from '../decks/formats.ts';
import { legalityProblems } from '../decks/legality.ts';
import type { DeckCards } from '../decks/setup.ts';
import type { Limits } from '../engine/index.ts';
import { InputError } from '../input/input-error.ts';
import type { CardDefinition } from '../language/card.ts';
import { type Change, type Swap, swapped } from './swap.ts';

export interface LabDeck extends DeckCards {
  readonly name: string;
}

export interface Experiment {
  readonly deck: LabDeck;
  readonly field: readonly LabDeck[];
  readonly format: Format;
  readonly swaps?: readonly Swap[];
  /** Against the whole field. With a swap, each is played twice. */
  readonly games: number;
  readonly seed: string;
  /** It plays both seats. */
  readonly bot: BotName;
  readonly limits?: Partial<Limits>;
}

/** All that any game of a run depends on. It is plain JSON, so that it can be sent wherever games are played. */
export interface Plan extends Omit<Experiment, 'deck' | 'swaps'> {
  /** The deck, and then the same with its swaps, if there are any. */
  readonly versions: readonly [LabDeck] | readonly [LabDeck, LabDeck];
  readonly changes: readonly Change[];
}

interface Pairing {
  /** An index into the field. */
  readonly opponent: number;
  readonly isOnThePlay: boolean;
}

/** Games go round the field, on the play and then on the draw, so a run that stops early is still balanced. */
export function pairingOf({ field }: Plan, game: number): Pairing {
  return { opponent: Math.floor(game / 2) % field.length, isOnThePlay: game % 2 === 0 };
}

/** So that the order in which a list was written changes no game. */
function inOrder({ name, cards, sideboard, commander }: LabDeck): LabDeck {
  const byName = (a: CardDefinition, b: CardDefinition): number => Number(a.name > b.name) - Number(a.name < b.name);
  return {
    name,
    cards: cards.toSorted(byName),
    sideboard: sideboard.toSorted(byName),
    commander: commander.toSorted(byName),
  };
}

export function hasSameCards(a: DeckCards, b: DeckCards): boolean {
  const [first, second] = [a, b].map(({ commander, cards }) => [...commander, ...cards].map(({ name }) => name).sort());
  return JSON.stringify(first) === JSON.stringify(second);
}

function withDistinctNames(field: readonly LabDeck[]): LabDeck[] {
  const taken = new Set<string>();
  return field.map((deck) => {
    let { name } = deck;
    for (let number = 2; taken.has(name); number++) name = `${deck.name} (${number})`;
    taken.add(name);
    return { ...deck, name };
  });
}

/** Throws an `InputError` if a swap cannot be made, or leaves a deck that the format does not allow. */
export function planOf({ deck: given, swaps = [], ...experiment }: Experiment, catalog: Catalog): Plan {
  const { games, format } = experiment;
  if (!Number.isSafeInteger(games) || games < 1) throw new InputError(`${games} is not a number of games.`);
  if (experiment.field.length === 0) throw new InputError('The field needs at least one deck.');
  const deck = inOrder(given);
  const field = withDistinctNames(experiment.field.map(inOrder));
  if (swaps.length === 0) return { ...experiment, field, versions: [deck], changes: [] };
  const { deck: changed, changes } = swapped(deck, swaps, catalog);
  const problems = legalityProblems(changed, format, catalog);
  if (problems.length > 0)
    throw new InputError(problems.map((problem) => ({ ...problem, message: `After the swap: ${problem.message}` })));
  return { ...experiment, field, versions: [deck, { ...changed, name: deck.name }], changes };
}

/** JSON makes an object of each copy of a card, and the engine remembers what it works out by object. */
export function withSharedCards(plan: Plan): Plan {
  const known = new Map<string, CardDefinition>();
  const one = (card: CardDefinition): CardDefinition => {
    if (!known.has(card.name)) known.set(card.name, card);
    return known.get(card.name) ?? card;
  };
  const shared = ({ name, cards, sideboard, commander }: LabDeck): LabDeck => ({
    name,
    cards: cards.map(one),
    sideboard: sideboard.map(one),
    commander: commander.map(one),
  });
  const [deck, changed] = plan.versions;
  return {
    ...plan,
    field: plan.field.map(shared),
    versions: changed ? [shared(deck), shared(changed)] : [shared(deck)],
  };
}
