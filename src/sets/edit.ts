// The changes that a set can take. One that breaks a rule or a limit is an `InputError`.
import { slugOf } from '../catalog/names.ts';
import { tidied } from '../decks/deck-list.ts';
import { readLine } from '../decks/text-line.ts';
import { InputError, quote } from '../input/input-error.ts';
import { BASIC_LAND_TYPES } from '../language/subtypes.ts';
import { type CustomSet, codeFor, SET_FORMAT_VERSION, SET_LIMITS, type SetCard } from './set.ts';

const BASIC_LANDS: readonly string[] = Object.values(BASIC_LAND_TYPES).map(slugOf);
const CODE = new RegExp(`^[A-Z\\d]{1,${SET_LIMITS.codeLength}}$`);

/** Every deck of a draft is filled with these, so no set may change them. */
export function isBasicLandName(name: string): boolean {
  return BASIC_LANDS.includes(slugOf(name));
}

/** A deck comes to a table as a list, where some names would be taken for a heading or a tag. */
function isListable(name: string): boolean {
  const line = readLine(`1 ${name}`);
  return line.is === 'card' && line.section === undefined && slugOf(line.verbatim ?? line.name) === slugOf(name);
}

/** An empty code is made from the name. */
export function renamed(set: CustomSet, title: string, letters = ''): CustomSet {
  const name = tidied(title);
  const code = tidied(letters).toUpperCase() || codeFor(name);
  if (name === '' || name.length > SET_LIMITS.nameLength)
    throw new InputError(`The name of a set has 1 to ${SET_LIMITS.nameLength} characters.`);
  if (!CODE.test(code)) throw new InputError(`The code of a set has 1 to ${SET_LIMITS.codeLength} letters or digits.`);
  return { ...set, name, code };
}

export function newSet(name: string, code?: string): CustomSet {
  return renamed({ version: SET_FORMAT_VERSION, name: '', code: '', cards: [] }, name, code);
}

/** As `newSet`, for what a file calls itself: that is made to fit, and never refused. */
export function newSetLike(name: string, code = ''): CustomSet {
  const fitting = tidied(tidied(name).slice(0, SET_LIMITS.nameLength)) || 'Untitled set';
  return newSet(fitting, CODE.test(code.toUpperCase()) ? code : '');
}

const measures = new WeakMap<SetCard, { readonly slug: string; readonly bytes: number }>();

/** Kept, since an import asks it of every card for each that it adds. */
function measureOf(card: SetCard): { readonly slug: string; readonly bytes: number } {
  const measure = measures.get(card) ?? {
    slug: slugOf(card.definition.name),
    bytes: Buffer.byteLength(JSON.stringify(card)),
  };
  measures.set(card, measure);
  return measure;
}

export function namesakeIn({ cards }: CustomSet, card: SetCard): SetCard | undefined {
  const { slug } = measureOf(card);
  return cards.find((other) => measureOf(other).slug === slug);
}

export function withoutCard(set: CustomSet, old: SetCard | undefined): CustomSet {
  return { ...set, cards: set.cards.filter((card) => card !== old) };
}

/** At the end, or in the place of `old`. The definition must be valid. */
export function withCard(set: CustomSet, card: SetCard, old?: SetCard): CustomSet {
  const { name } = card.definition;
  if (isBasicLandName(name)) throw new InputError(`${quote(name)} is a basic land, which every deck may have already.`);
  if (!isListable(name))
    throw new InputError(`A deck list would not take ${quote(name)} for a card's name. Choose another.`);
  if (namesakeIn(withoutCard(set, old), card) !== undefined)
    throw new InputError(`The set already has a card named ${quote(name)}.`);
  const cards = old === undefined ? [...set.cards, card] : set.cards.map((each) => (each === old ? card : each));
  if (cards.length > SET_LIMITS.cards) throw new InputError(`A set has at most ${SET_LIMITS.cards} cards.`);
  if (cards.reduce((sum, each) => sum + measureOf(each).bytes, 0) > SET_LIMITS.bytes)
    throw new InputError(`The cards of a set take at most ${SET_LIMITS.bytes / 2 ** 20} MB.`);
  return { ...set, cards };
}
