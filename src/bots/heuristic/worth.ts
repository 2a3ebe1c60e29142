// One currency for everything. A 2/2 is worth 4.4 and an unknown card 3.5.
import { countOf, type ObjectView } from '../../engine/index.ts';
import type { Body } from '../../language/ability.ts';
import { isKeyword, keywordName } from '../../language/keywords.ts';
import type { KeywordName } from '../../language/vocabulary.ts';
import { type Fighter, fighterOf, isDead, mayAttack, obeys } from './fighter.ts';
import { sumOf } from './ranking.ts';
import { isLand, type Scene } from './scene.ts';

export const CARD = 3.5;
export const GAME = 1000;
export const LOYALTY = 0.9;
const TALENT = 1.2;
/** More is worth no more, so that the bot leaves a loop that it could repeat for ever. */
export const PLENTY = 100;

/** What a keyword adds: so much, and so much for each point of power. */
const KEYWORD_WORTH: Partial<Record<KeywordName, readonly [number, number]>> = {
  deathtouch: [2, 0],
  'double strike': [0.5, 1],
  'first strike': [0.3, 0.3],
  flying: [0.5, 0.5],
  hexproof: [0.5, 0.2],
  indestructible: [2, 0.4],
  lifelink: [0, 0.4],
  menace: [0, 0.25],
  protection: [1, 0],
  reach: [0.4, 0],
  trample: [0, 0.15],
  vigilance: [0.2, 0.15],
  ward: [0.5, 0],
};

/** Each point is worth more, the fewer there are. */
export function lifeWorth(life: number): number {
  const counted = Math.min(life, PLENTY);
  return life <= 0 ? -GAME : 0.1 * counted + 6 * Math.log(counted);
}

function statsWorth(power: number, toughness: number, keywords: readonly KeywordName[]): number {
  const strength = Math.max(0, Math.min(power, PLENTY));
  const extras = sumOf(keywords, (keyword) => {
    const [flat, perPower] = KEYWORD_WORTH[keyword] ?? [0, 0];
    return flat + perPower * strength;
  });
  return 1 + strength + Math.min(toughness, PLENTY) * (strength > 0 ? 0.7 : 0.4) + extras;
}

/** How much of its body it can use. */
function freedom(fighter: Fighter): number {
  if (obeys(fighter, 'doesnt_untap')) return 0.15;
  const blocks = !fighter.rules.some((rule) => rule.rule === 'cant_block' && rule.attackers === undefined);
  return 0.05 + (mayAttack(fighter) ? 0.6 : 0) + (blocks ? (mayAttack(fighter) ? 0.35 : 0.55) : 0);
}

/** To its controller. */
export function fighterWorth(fighter: Fighter): number {
  const { object, isCreature, power, toughness, keywords, talents } = fighter;
  if (isDead(fighter)) return 0;
  if (isCreature) {
    const evasion = obeys(fighter, 'cant_be_blocked') ? 0.5 * Math.max(0, Math.min(power, PLENTY)) : 0;
    return (statsWorth(power, toughness, keywords) + evasion) * freedom(fighter) + TALENT * Math.min(talents, 3);
  }
  if (object.types.includes('planeswalker'))
    return 5 + LOYALTY * (countOf(object.counters, 'loyalty') || (object.printedLoyalty ?? 0));
  return isLand(object) ? 2.5 : 2 + 0.8 * object.manaValue;
}

export function permanentWorth(scene: Scene, object: ObjectView): number {
  return fighterWorth(fighterOf(scene, object));
}

export function bodyWorth({ types, power, toughness, abilities = [] }: Body): number {
  if (!types.includes('creature')) return 1.5;
  const size = (printed: number | '*' = 0): number => (printed === '*' ? 2 : printed);
  return statsWorth(size(power), size(toughness), abilities.filter(isKeyword).map(keywordName));
}

/** What the bot would give to have this card in its hand, in the light of its lands. */
export function cardWorth(scene: Scene, card: ObjectView): number {
  const others = [...scene.controlledBy(scene.me), ...scene.hand].filter(({ id }) => id !== card.id);
  const lands = others.filter(isLand).length;
  if (isLand(card)) return [9, 9, 8, 6, 4, 2.5][lands] ?? 1;
  const strength = card.power === null ? 3.5 + 0.5 * card.manaValue : 2 + 0.5 * permanentWorth(scene, card);
  return Math.max(1.5, strength - Math.max(0, card.manaValue - lands - 1));
}
