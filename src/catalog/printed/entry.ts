// One printing, as both kinds of file tell of it.
import { z } from 'zod';
import { LEGALITIES, type Legality } from '../facts.ts';
import { type Printing, RARITIES } from '../printings.ts';
import type { PrintedCard } from './card.ts';

export type Legalities = Readonly<Record<string, Legality>>;

export interface Entry {
  readonly card: PrintedCard;
  readonly printings: readonly Printing[];
  readonly setCodes: readonly string[];
  /** A file may leave out the lists in which a card is not legal. */
  readonly legalities?: Legalities;
  /** As `2018-07-13`. */
  readonly released?: string;
  /** A joke card or a reversible printing, whose wording yields to any other of its name. */
  readonly isOddity: boolean;
}

/** Something in a file that should be a card. The reader of the file adds where it stands. */
export class NotACard extends Error {}

const LONGEST_WORD = 500;
const LONGEST_TEXT = 20_000;

const absent = <T>(schema: z.ZodType<T>) => schema.nullish().transform((value) => value ?? undefined);

export const word = z.string().max(LONGEST_WORD);
export const cardName = word
  .transform((name) => name.normalize().replace(/\s+/g, ' ').trim())
  .pipe(z.string().regex(/^\P{Cc}+$/u));
export const optionalWord = absent(word);
/** A date in any other form cannot be put in order, and counts as none. */
export const optionalDate = optionalWord.transform((date) => /^\d{4}-\d\d-\d\d/.exec(date ?? '')?.[0]);
export const optionalWords = absent(z.array(word));
export const rulesText = absent(z.string().max(LONGEST_TEXT)).transform((text = '') => text.replace(/\r\n?/g, '\n'));
export const legalityLists = absent(z.record(word, word.nullable()));

const FAULTS: ReadonlyMap<unknown, string> = new Map([
  ['too_big', 'too long'],
  ['invalid_format', 'empty, or has a control character'],
]);

export function checked<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const fault = FAULTS.get(issue?.code) ?? 'missing or of the wrong kind';
  throw new NotACard(issue?.path.length ? `its field "${issue.path.join('.')}" is ${fault}` : 'it is not an object');
}

/** A status that is not known, such as a future one, says nothing of its list. */
export function legalitiesOf(lists: Readonly<Record<string, string | null>> | undefined): Legalities | undefined {
  if (lists === undefined) return undefined;
  const known = Object.entries(lists).flatMap(([list, status]) => {
    const spelt = status?.toLowerCase().replace(' ', '_') ?? 'not_legal';
    return LEGALITIES.filter((legality) => legality === spelt).map((legality) => [list, legality]);
  });
  return Object.fromEntries(known);
}

/** None, unless both the set and the rarity are known. */
export function printingFrom({
  set,
  setName,
  number = '',
  rarity,
}: Partial<Record<keyof Printing, string>>): Printing[] {
  if (set === undefined || rarity === undefined) return [];
  const known = RARITIES.find((each) => each === rarity.toLowerCase()) ?? 'special';
  return [{ set: set.toLowerCase(), setName: setName ?? set.toUpperCase(), number, rarity: known }];
}

const NOT_CARD_LAYOUTS: ReadonlySet<string | undefined> = new Set([
  'token',
  'double_faced_token',
  'emblem',
  'art_series',
  'front_card',
  'planar',
  'scheme',
  'vanguard',
]);
const NOT_CARD_TYPES = /^(Token|Emblem|Card|Dungeon|Stickers)\b/;

/** False for tokens, art cards and other things that are in no deck. */
export function isCard({ layout, faces }: PrintedCard): boolean {
  return !NOT_CARD_LAYOUTS.has(layout) && !NOT_CARD_TYPES.test(faces[0]?.typeLine ?? '');
}

/** A reversible printing shows one card on both of its sides. */
export function unreversed(card: PrintedCard, sideLayout = 'normal'): PrintedCard {
  const [front, ...others] = card.faces;
  if (card.layout !== 'reversible_card' || front === undefined) return card;
  if (others.every(({ name }) => name === front.name)) return { name: front.name, layout: sideLayout, faces: [front] };
  const faces = card.faces.filter(({ name }, index) => card.faces.findIndex((face) => face.name === name) === index);
  return { name: faces.map(({ name }) => name).join(' // '), layout: card.layout, faces };
}
