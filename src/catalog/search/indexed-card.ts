import type { CardDefinition, Face } from '../../language/card.ts';
import { manaColors, manaValue, parseMana } from '../../language/mana.ts';
import { COLORS, type Color } from '../../language/vocabulary.ts';
import { printCard, printTypeLine } from '../../text/index.ts';
import type { CardFacts } from '../facts.ts';

/** What a search reads of a card. Words are `folded` and cover every face, and colours are masks in the order of `COLORS`. */
export interface IndexedCard {
  readonly card: CardDefinition;
  readonly name: string;
  readonly typeLine: string;
  readonly text: string;
  readonly colors: number;
  readonly identity: number;
  readonly manaValue: number;
  /** NaN where there is none, so that no comparison holds. */
  readonly power: number;
  readonly toughness: number;
  readonly loyalty: number;
  readonly rarities: readonly string[];
  readonly sets: readonly string[];
  readonly isCustom: boolean;
  /** The formats whose lists rule it out. */
  readonly barredFrom: readonly string[];
}

/** What the rules of deck building say of a card. */
export interface Standing {
  readonly identity: readonly Color[];
  readonly barredFrom: readonly string[];
}

/** Without case, accents or curly apostrophes. */
export function folded(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[^\n -~]/g, (mark) => PLAIN[mark] ?? mark.replace(/\p{M}/u, ''));
}

const PLAIN: Readonly<Record<string, string>> = { '’': "'", '‘': "'", æ: 'ae', '−': '-', '—': '-' };

export function maskOf(colors: readonly Color[]): number {
  return colors.reduce((mask, color) => mask | (1 << COLORS.indexOf(color)), 0);
}

function figure(value: number | string | undefined): number {
  if (value === undefined) return Number.NaN;
  // A star counts as zero, as it does on Scryfall.
  return typeof value === 'number' ? value : 0;
}

export function indexCard(card: CardDefinition, facts: CardFacts, { identity, barredFrom }: Standing): IndexedCard {
  const faces: Face[] = card.back === undefined ? [card] : [card, card.back];
  // A split card has the cost of both halves, and any other that of its front (CR 709.4, 712.8a, 715.4).
  const costs = (card.layout === 'split' ? faces : [card]).flatMap(({ cost }) => cost ?? []);
  const cost = parseMana(costs.join('') || '{0}');
  return {
    card,
    name: folded(faces.map(({ name }) => name).join(' // ')),
    typeLine: folded(faces.map(printTypeLine).join(' // ')),
    text: folded(facts.storedText(card.name) ?? faces.map(printCard).join('\n')),
    colors: card.abilities?.includes('devoid') ? 0 : card.colors === undefined ? manaColors(cost) : maskOf(card.colors),
    identity: maskOf(identity),
    manaValue: manaValue(cost),
    power: figure(card.power),
    toughness: figure(card.toughness),
    loyalty: figure(card.loyalty),
    rarities: facts.printingsOf(card.name).map(({ rarity }) => rarity),
    sets: facts.setCodesOf(card.name),
    isCustom: facts.isCustom(card.name),
    barredFrom,
  };
}
