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

/** A text depends on its nodes, and on how their bearer refers to itself. */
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

export function linesOf(face: Face, abilities: readonly Ability[]): readonly string[] {
  return worded('face', face, abilities, () => faceText({ ...face, name: face.name || 'This', abilities }));
}

export function lineOf(ability: Ability, bearer: ObjectView): string {
  return worded('ability', bearerOf(bearer), [ability], () => [abilityText(ability, bearer)]).join(' ');
}

/** On the stack, what the spell or ability will do. */
export function rulesOf(object: ObjectView, view: View): readonly string[] {
  const { stack, abilities } = object;
  const bearer = view.objects[stack?.source ?? object.id] ?? object;
  const nodes = [stack?.ability ?? '', ...abilities, ...(stack?.modes ?? [])];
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
