// Which of the ways to play, cast or activate a step means.
import { slugOf } from '../../catalog/names.ts';
import { type Method, USUAL_WAY } from '../../engine/index.ts';
import type { CardDefinition } from '../../language/card.ts';
import { Fault, illegal } from '../failure.ts';
import { inBrief } from '../references.ts';

interface Wish {
  /** How the step names the card. */
  readonly reference: string;
  readonly method: readonly string[] | undefined;
  readonly prefersFree: boolean;
  readonly isLand: boolean;
}

/** Words in any order, however they are shared between commas and list items. */
function keyOf(words: readonly string[]): string {
  return words
    .flatMap((word) => word.toLowerCase().split(','))
    .map((word) => word.trim())
    .filter((word) => word !== USUAL_WAY)
    .sort()
    .join();
}

/** The front of a card that transforms is only the card's name: it may still be cast transformed. */
function faceNamed(card: CardDefinition | undefined, word: string): string | undefined {
  if (card?.back === undefined) return undefined;
  const names = card.layout === undefined ? [card.back.name] : [card.name, card.back.name];
  return names.find((name) => slugOf(name) === slugOf(word));
}

function isOfFace({ face, words }: Method, name: string | undefined): boolean {
  return name === undefined || face === name || words.includes(name);
}

export function methodFor(offered: readonly Method[], card: CardDefinition | undefined, wish: Wish): Method {
  const { reference, method, prefersFree, isLand } = wish;
  // A card whose front is played in the other manner still goes by that name.
  const isOnlyItsName =
    card !== undefined && slugOf(reference) === slugOf(card.name) && card.types.includes('land') !== isLand;
  const verbatim = offered.find(({ value }) => value === method?.join(', '));
  const [face] = [...(method ?? []), ...(isOnlyItsName ? [] : [reference])].flatMap(
    (word) => faceNamed(card, word) ?? [],
  );
  const faceless = (words: readonly string[]): string[] =>
    words.filter((word) => word !== card?.name && faceNamed(card, word) === undefined);
  const ways = offered.filter((way) => isOfFace(way, face));
  const saying = (words: readonly string[]): Method | undefined =>
    ways.find((way) => keyOf(faceless(way.words)) === keyOf(faceless(words)));
  // Of "flashback" and "flashback, kicker", the first is the usual one.
  const plainest = ways.find(({ words }) => ways.every((other) => words.every((word) => other.words.includes(word))));
  const meant =
    method === undefined
      ? ((prefersFree ? saying(['free']) : undefined) ?? saying([]) ?? plainest)
      : (saying(method) ?? verbatim);
  if (meant !== undefined) return meant;
  const choices = `The methods on offer are ${inBrief(offered.map(({ value }) => `"${value}"`))}.`;
  if (method === undefined && ways.length > 0) throw new Fault('error', `The step needs "method". ${choices}`);
  throw illegal(`"${method?.join(', ') ?? face}" is not on offer. ${choices}`);
}
