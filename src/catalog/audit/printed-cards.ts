// Scryfall and MTGJSON files, reduced to what is printed on each card.
import { z } from 'zod';
import { InputError } from '../../language/input-error.ts';
import type { PrintedCard, PrintedFace } from '../printed/card.ts';
import { readTextFile } from '../text-file.ts';

// A string cannot be much longer than this.
const MAX_FILE_BYTES = 480 * 1024 * 1024;
const FORMATS = 'Give a Scryfall array or JSON Lines file, or an MTGJSON set file.';

const NOT_CARDS: ReadonlySet<string | undefined> = new Set([
  'token',
  'double_faced_token',
  'emblem',
  'art_series',
  'planar',
  'scheme',
  'vanguard',
]);
const NOT_CARD_TYPES = /^(Token|Emblem|Card|Dungeon|Stickers)\b/;

const text = z.string().optional();
const numbers = { power: text, toughness: text, loyalty: text, colors: z.array(z.string()).optional() };
const scryfallFace = z.object({ name: z.string(), mana_cost: text, type_line: text, oracle_text: text, ...numbers });
const scryfallCard = scryfallFace
  .extend({ layout: text, card_faces: z.array(scryfallFace).optional() })
  .refine((card) => card.type_line !== undefined || card.card_faces !== undefined, { path: ['type_line'] });
const mtgjsonFace = z.object({
  name: z.string(),
  faceName: text,
  side: text,
  layout: text,
  manaCost: text,
  type: z.string(),
  text,
  ...numbers,
});
const mtgjsonSet = z.object({ data: z.object({ cards: z.array(z.unknown()) }) });

function checked<T>(schema: z.ZodType<T>, entries: readonly unknown[], file: string): T[] {
  return entries.map((entry, index) => {
    const { data, error } = schema.safeParse(entry);
    if (data !== undefined) return data;
    const field = error?.issues[0]?.path.join('.');
    const cause = field ? `: its field "${field}" is missing or of the wrong kind` : '';
    throw new InputError({ file, message: `Entry ${index + 1} is not a card${cause}.`, hint: FORMATS });
  });
}

function fromScryfall(card: z.infer<typeof scryfallCard>): PrintedCard {
  const faces = (card.card_faces ?? [card]).map(({ name, power, toughness, loyalty, ...face }) => ({
    ...{ name, power, toughness, loyalty },
    cost: face.mana_cost ?? '',
    typeLine: face.type_line ?? '',
    colors: face.colors ?? card.colors ?? [],
    text: face.oracle_text ?? '',
  }));
  return { name: card.name, layout: card.layout, faces };
}

/** MTGJSON has an entry for each face of each printing. */
function fromMtgjson(entries: readonly z.infer<typeof mtgjsonFace>[]): PrintedCard[] {
  const cards = new Map<string, { layout?: string; sides: Map<string, PrintedFace> }>();
  for (const { name, faceName, side = 'a', layout, manaCost, type, power, toughness, loyalty, ...face } of entries) {
    const card = cards.get(name) ?? { layout, sides: new Map() };
    // It writes a loyalty cost in square brackets.
    const text = (face.text ?? '').replace(/^\[([+−-]?[\dX]+)\]:/gm, '$1:');
    const colors = face.colors ?? [];
    card.sides.set(side, {
      name: faceName ?? name,
      cost: manaCost ?? '',
      typeLine: type,
      colors,
      power,
      toughness,
      loyalty,
      text,
    });
    cards.set(name, card);
  }
  return [...cards].map(([name, { layout, sides }]) => {
    const faces = [...sides].sort(([a], [b]) => a.localeCompare(b)).map(([, face]) => face);
    return { name, layout, faces };
  });
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function jsonLines(content: string, file: string): unknown[] {
  return content.split('\n').flatMap((line, index) => {
    if (line.trim() === '') return [];
    const entry = parsed(line);
    if (entry !== undefined) return [entry];
    const place = content.trimStart().startsWith('{') && index > 0 ? { line: index + 1 } : {};
    throw new InputError({ file, ...place, message: 'This is not JSON.', hint: FORMATS });
  });
}

function entriesOf(file: string): PrintedCard[] {
  const content = readTextFile(file, MAX_FILE_BYTES);
  const whole = parsed(content);
  const set = mtgjsonSet.safeParse(whole).data;
  if (set) return fromMtgjson(checked(mtgjsonFace, set.data.cards, file));
  const entries = whole === undefined ? jsonLines(content, file) : [whole].flat();
  return checked(scryfallCard, entries, file).map(fromScryfall);
}

/** A reversible printing shows one card on both of its sides. */
function unreversed(card: PrintedCard): PrintedCard {
  const [front] = card.faces;
  return card.layout === 'reversible_card' && front ? { name: front.name, faces: [front] } : card;
}

/** The first printing of each distinct name. Tokens and other things that are not cards are passed over. */
export function readPrintedCards(file: string): PrintedCard[] {
  const cards = new Map<string, PrintedCard>();
  for (const entry of entriesOf(file)) {
    if (NOT_CARDS.has(entry.layout) || NOT_CARD_TYPES.test(entry.faces[0]?.typeLine ?? '')) continue;
    const card = unreversed(entry);
    if (!cards.has(card.name)) cards.set(card.name, card);
  }
  if (cards.size === 0) throw new InputError({ file, message: 'This file holds no cards.', hint: FORMATS });
  return [...cards.values()];
}
