// Generating text is slow and definitions never change, so each text is generated once.
import type { ObjectView, View } from '../../engine/index.ts';
import { capitalised } from '../../input/wording.ts';
import type { Ability } from '../../language/ability.ts';
import type { Face } from '../../language/card.ts';
import { keywordName } from '../../language/keywords.ts';
import { listOf } from '../../language/vocabulary.ts';
import type { Gloss } from '../glossary.ts';
import { explanationOf, isUnfamiliar } from '../glossary.ts';
import { abilityText, faceText, rulesText } from '../rules-text.ts';

const MOST_KEPT = 20_000;
const MOST_CONTENT = 4_000_000;
const texts = new Map<string, readonly string[]>();
const serials = new WeakMap<object, number>();
/** A game that is restored has its own copies of every node, which must find the texts of the originals. */
const serialsByContent = new Map<string, number>();
let lastSerial = 0;
let contentLength = 0;

function serialOfContent(content: string): number {
  const known = serialsByContent.get(content);
  if (known !== undefined) return known;
  if (contentLength > MOST_CONTENT) {
    serialsByContent.clear();
    contentLength = 0;
  }
  contentLength += content.length;
  serialsByContent.set(content, ++lastSerial);
  return lastSerial;
}

function serialOf(node: object | string): string | number {
  if (typeof node === 'string') return node;
  const known = serials.get(node);
  if (known !== undefined) return known;
  const serial = serialOfContent(JSON.stringify(node));
  serials.set(node, serial);
  return serial;
}

/** A text depends on how its bearer refers to itself, and on `nodes`, which must hold all else that it is made from. */
export function worded(
  purpose: string,
  { name, supertypes, types, subtypes }: Face,
  nodes: readonly (object | string)[],
  generate: () => readonly string[],
): readonly string[] {
  const key = `${purpose}|${name}|${supertypes}|${types}|${subtypes}|${nodes.map(serialOf)}`;
  const known = texts.get(key);
  if (known !== undefined) return known;
  if (texts.size >= MOST_KEPT) texts.clear();
  const text = generate();
  texts.set(key, text);
  return text;
}

/** What an object's words follow from, wherever it is and whatever has happened to it. */
type Nature = Pick<ObjectView, 'name' | 'supertypes' | 'types' | 'subtypes' | 'activated'>;

function hasNature(object: ObjectView, nature: Nature): boolean {
  return (
    object.name === nature.name &&
    object.supertypes === nature.supertypes &&
    object.types === nature.types &&
    object.subtypes === nature.subtypes &&
    object.activated === nature.activated
  );
}

/** Remembers a function of an object's nature and abilities, whose list is one and the same for a card at every table. */
export function byNature<T>(compute: (object: ObjectView) => T): (object: ObjectView) => T {
  const known = new WeakMap<readonly Ability[], Nature & { readonly value: T }>();
  return (object) => {
    const last = known.get(object.abilities);
    if (last !== undefined && hasNature(object, last)) return last.value;
    const { name, supertypes, types, subtypes, activated } = object;
    const value = compute(object);
    known.set(object.abilities, { name, supertypes, types, subtypes, activated, value });
    return value;
  };
}

export function linesOf(face: Face, abilities: readonly Ability[]): readonly string[] {
  return worded('face', face, abilities, () => faceText({ ...face, name: face.name || 'This', abilities }));
}

const linesOn = byNature(() => new Map<Ability, string>());

export function lineOf(ability: Ability, bearer: ObjectView): string {
  const lines = linesOn(bearer);
  const line =
    lines.get(ability) ??
    worded('ability', bearerOf(bearer), [ability, ...bearer.abilities], () => [abilityText(ability, bearer)]).join(' ');
  // Any ability may be granted, and those must not pile up.
  if (bearer.activated.some((each) => each === ability)) lines.set(ability, line);
  return line;
}

/** On the stack, what the spell or ability will do. */
export function rulesOf(object: ObjectView, view: View): readonly string[] {
  const { stack, abilities } = object;
  const bearer = view.objects[stack?.source ?? object.id] ?? object;
  const nodes = [stack?.ability ?? '', ...abilities, ...(stack?.modes ?? []), 'of', ...bearer.abilities];
  return worded('stack', bearerOf(bearer), nodes, () => rulesText(object, view));
}

/** Of both faces. */
export function glossaryOf(object: ObjectView, other: Face | undefined): Gloss[] {
  const bearer = bearerOf(object);
  const keywords = [...new Set([...object.abilities, ...(other?.abilities ?? [])])].filter(isUnfamiliar);
  return keywords.flatMap((keyword) =>
    worded('gloss', bearer, [keyword], () => listOf(explanationOf(keyword, bearer) ?? undefined)).map((text) => ({
      keyword: capitalised(keywordName(keyword)),
      text,
    })),
  );
}

export function asSentence(text: string): string {
  return /(\.|\."|—)$/.test(text) ? text : `${text}.`;
}

export function bearerOf({ name, supertypes, types, subtypes }: ObjectView): Face {
  return { name, supertypes, types, subtypes };
}
