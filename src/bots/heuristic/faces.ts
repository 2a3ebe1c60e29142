// A card as it would be with another face up.
import { type ObjectView, turnsUp } from '../../engine/index.ts';
import type { Body } from '../../language/ability.ts';
import type { Face } from '../../language/card.ts';
import { isKeyword, keywordName } from '../../language/keywords.ts';
import { manaColors, manaValue, parseMana } from '../../language/mana.ts';
import { COLORS } from '../../language/vocabulary.ts';
import { isLand, spelledOut } from './scene.ts';

const TYPICAL_SIZE = 2;

export function sizeOf(printed: Body['power'] = 0): number {
  return printed === '*' ? TYPICAL_SIZE : printed;
}

export function withFace(card: ObjectView, face: Body & Partial<Face>): ObjectView {
  const { name = '', cost = null, supertypes = [], types, subtypes = [], abilities = [] } = face;
  const mana = parseMana(cost ?? '{0}');
  const keywords = abilities.filter(isKeyword).map(keywordName);
  const [power, toughness] = [sizeOf(face.power), sizeOf(face.toughness)];
  const isCreature = types.includes('creature');
  return {
    ...card,
    name,
    cost,
    manaValue: manaValue(mana),
    colors: face.colors ?? COLORS.filter((_, index) => manaColors(mana) & (1 << index)),
    supertypes,
    types,
    subtypes,
    everyCreatureType: keywords.includes('changeling'),
    abilities,
    activated: spelledOut(abilities).flatMap((each) => (each.kind === 'activated' && !turnsUp(each) ? [each] : [])),
    keywords,
    power: isCreature ? power : null,
    toughness: isCreature ? toughness : null,
    printedPower: face.power === undefined ? null : power,
    printedToughness: face.toughness === undefined ? null : toughness,
    printedLoyalty: face.loyalty ?? null,
    faceDown: name === '',
  };
}

/** Those that its owner may choose between in playing it, the front first. */
export function facesOf(card: ObjectView): ObjectView[] {
  const { definition } = card;
  if (definition?.layout === undefined || definition.back === undefined) return [card];
  return [withFace(card, definition), withFace(card, definition.back)];
}

export function landFacesOf(card: ObjectView): ObjectView[] {
  return facesOf(card).filter(isLand);
}

/** A face-down permanent keeps its counters and boosts as it is turned up (CR 708.8). */
export function faceUp(permanent: ObjectView): ObjectView {
  if (permanent.definition === null) return permanent;
  const up = withFace(permanent, permanent.definition);
  const boosted = (size: number | null, now: number | null, printed: number | null): number | null =>
    size === null ? null : size + (now ?? 0) - (printed ?? 0);
  return {
    ...up,
    power: boosted(up.power, permanent.power, permanent.printedPower),
    toughness: boosted(up.toughness, permanent.toughness, permanent.printedToughness),
  };
}
