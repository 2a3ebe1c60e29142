// From what is printed on a card to its definition. Whatever is not understood exactly is refused.
import { isDeepStrictEqual } from 'node:util';
import { quote } from '../../input/input-error.ts';
import type { Layout } from '../../language/card.ts';
import { CARD_FORMAT_VERSION, type CardDefinition, type Face } from '../../language/card.ts';
import { MANA_LETTERS, MANA_TEXT, manaColors, manaLetters, parseMana } from '../../language/mana.ts';
import { isKnownSubtype } from '../../language/subtypes.ts';
import { examineCard } from '../../language/validate.ts';
import { makePath } from '../../language/violation.ts';
import { CARD_TYPES, COLORS, SUPERTYPES } from '../../language/vocabulary.ts';
import { type Bearer, printCard, readText, withoutReminders } from '../../text/index.ts';
import type { PrintedCard, PrintedFace } from '../printed/card.ts';

export interface Refusal {
  readonly reason: string;
  /** What it shares with other cards that are refused alike. Absent if reading stopped in the text. */
  readonly blocker?: string;
}

/** `texts` has the generated text of each face. */
type CardReading = { readonly definition: CardDefinition; readonly texts: readonly string[] } | Refusal;

const lacking = (what: string): Refusal => ({ reason: `The ${what} is not supported.`, blocker: what });
const isRefusal = (result: object): result is Refusal => 'reason' in result;

function alone(front: Face, others: readonly Face[]): Face | undefined {
  return others.length === 0 ? front : undefined;
}

function joined(
  layout?: Layout,
): (front: Face, others: readonly Face[]) => Omit<CardDefinition, 'version'> | undefined {
  return (front, [back, ...more]) =>
    back && more.length === 0 ? { ...front, back, ...(layout && { layout }) } : undefined;
}

/** How the faces of each layout make a card. Undefined if they are too many or too few. */
const ASSEMBLIES = new Map<
  string,
  (front: Face, others: readonly Face[]) => Omit<CardDefinition, 'version'> | undefined
>([
  ['normal', alone],
  ['saga', alone],
  ['class', alone],
  ['transform', joined()],
  ['modal_dfc', joined('modal')],
  ['adventure', joined('adventure')],
  ['split', joined('split')],
  ['aftermath', joined('split')],
]);

/** CR 205.3m: one creature type is two words. */
export function subtypesOf(words: string): string[] {
  const subtypes: string[] = [];
  for (const word of words.replaceAll('’', "'").match(/\S+/g) ?? []) {
    const pair = `${subtypes.at(-1)} ${word}`;
    if (isKnownSubtype(pair)) subtypes.splice(-1, 1, pair);
    else subtypes.push(word);
  }
  return subtypes;
}

/** A face's name and type line, which are all that reading its text needs. */
export function readTypeLine({ name, typeLine }: PrintedFace): Bearer | Refusal {
  const [left = '', ...right] = typeLine.split(/—| [–-] /);
  // Kindred was once printed as Tribal.
  const words: string[] = left.toLowerCase().replace('tribal', 'kindred').match(/\S+/g) ?? [];
  const supertypes = words.flatMap((word) => SUPERTYPES.filter((known) => known === word));
  const types = words.flatMap((word) => CARD_TYPES.filter((known) => known === word));
  const unknown = words.find((word) => ![...supertypes, ...types].some((known) => known === word));
  if (unknown !== undefined || types.length === 0) return lacking(`card type ${quote(unknown ?? typeLine)}`);
  const subtypes = subtypesOf(right.join('—'));
  return { name, ...(supertypes.length > 0 && { supertypes }), types, ...(subtypes.length > 0 && { subtypes }) };
}

export function readCost({ cost, colors: letters }: PrintedFace): Pick<Face, 'cost' | 'colors'> | Refusal {
  if (cost !== '' && !MANA_TEXT.test(cost))
    return lacking(`mana symbol ${quote(cost.match(/\{[^}]*\}/g)?.find((one) => !MANA_TEXT.test(one)) ?? cost)}`);
  const ofCost: readonly string[] = cost === '' ? [] : manaLetters(manaColors(parseMana(cost)));
  // CR 202.2e: a colour that the cost does not give comes from a colour indicator.
  const colors = COLORS.filter((_, index) => letters.includes(MANA_LETTERS[index] ?? ''));
  const isIndicated = colors.length > 0 && letters.some((letter) => !ofCost.includes(letter));
  return { ...(cost !== '' && { cost }), ...(isIndicated && { colors }) };
}

export function readNumbers(printed: PrintedFace): Pick<Face, 'power' | 'toughness' | 'loyalty'> | Refusal {
  const numbers: { power?: number | '*'; toughness?: number | '*'; loyalty?: number } = {};
  for (const field of ['power', 'toughness', 'loyalty'] as const) {
    const value = printed[field];
    if (value === undefined) continue;
    if (/^(0|-?[1-9]\d*)$/.test(value)) numbers[field] = Number(value);
    else if (value === '*' && field !== 'loyalty') numbers[field] = value;
    else return lacking(`${field} ${quote(value)}`);
  }
  return printed.defense === undefined ? numbers : lacking('defense of a battle');
}

function readFace(printed: PrintedFace, newSubtypes: readonly string[]): Face | Refusal {
  const [bearer, cost, numbers] = [readTypeLine(printed), readCost(printed), readNumbers(printed)];
  if (isRefusal(bearer)) return bearer;
  if (isRefusal(cost)) return cost;
  if (isRefusal(numbers)) return numbers;
  const reading = readText(printed.text, bearer, newSubtypes);
  if (!reading.ok && reading.isTooIntricate)
    return { reason: `${quote(reading.line)} is too intricate to read. Use shorter sentences.`, blocker: 'intricacy' };
  if (!reading.ok) return { reason: `Reading stopped at ${quote(reading.stoppedAt)}.` };
  const { name, ...typeLine } = bearer;
  const { abilities } = reading;
  return { name, ...cost, ...typeLine, ...numbers, ...(abilities.length > 0 && { abilities }) };
}

function roundTripFault(face: Face, newSubtypes: readonly string[], text = '', source = ''): Refusal | undefined {
  // The very words that were read need not be read again.
  if (text === withoutReminders(source)) return undefined;
  const again = readText(text, face, newSubtypes);
  if (again.ok && isDeepStrictEqual(again.abilities, face.abilities ?? [])) return undefined;
  const fault = again.ok ? `${quote(text)} reads as another definition` : `stops at ${quote(again.stoppedAt)}`;
  return { reason: `Its generated text ${fault}.`, blocker: 'round trip' };
}

function read({ layout = 'normal', faces: printed, newSubtypes = [] }: PrintedCard): CardReading {
  const assemble = ASSEMBLIES.get(layout);
  if (assemble === undefined) return lacking(`layout ${quote(layout)}`);
  const faces: Face[] = [];
  for (const face of printed.map((each) => readFace(each, newSubtypes))) {
    if (isRefusal(face)) return face;
    faces.push(face);
  }
  const card = faces[0] && assemble(faces[0], faces.slice(1));
  if (card === undefined) return lacking(`layout ${quote(layout)} with ${faces.length} face(s)`);
  const invented = newSubtypes.length > 0 && { new_subtypes: newSubtypes };
  const { definition, findings } = examineCard({ version: CARD_FORMAT_VERSION, ...card, ...invented });
  if (definition !== null) {
    const texts = faces.map(printCard);
    const faults = faces.map((face, index) => roundTripFault(face, newSubtypes, texts[index], printed[index]?.text));
    return faults.find((fault) => fault !== undefined) ?? { definition, texts };
  }
  const { violation, path = [], message } = findings[0] ?? {};
  return { reason: `${violation} at ${makePath(path)}: ${message}`, blocker: `${violation}: ${message}` };
}

/** Accepts a card only if every word is read, the definition is valid, and its own text reads back to it. */
export function readCard(card: PrintedCard): CardReading {
  try {
    return read(card);
  } catch (error) {
    // The printer throws on what it cannot say, and one card must not end an import.
    const cause = error instanceof Error ? error.message : String(error);
    return { reason: `The grammar failed on it: ${cause.slice(0, 200)}`, blocker: 'fault in the grammar' };
  }
}
