// One currency for everything. A 2/2 is worth 5.6 and an unknown card 3.5.

import { countOf, memoised, type ObjectView } from '../../engine/index.ts';
import type { Ability, Body } from '../../language/ability.ts';
import { isKeyword, keywordName } from '../../language/keywords.ts';
import type { KeywordName } from '../../language/vocabulary.ts';
import { sizeOf } from './faces.ts';
import { type Fighter, fighterOf, isDead, mayAttack, obeys } from './fighter.ts';
import { sacrificesItself } from './nesting.ts';
import { sumOf } from './ranking.ts';
import { isLand, type Scene, spelledOut } from './scene.ts';

export const CARD = 3.5;
/** A card that is searched for is better than one that is drawn. */
export const SEARCHED = 1.2 * CARD;
export const GAME = 1000;
export const LOYALTY = 0.9;
const TALENT = 0.75;
/** More is worth no more, so that the bot leaves a loop that it could repeat for ever. */
export const PLENTY = 100;

/** What a keyword adds: so much, and so much for each point of power. */
const KEYWORD_WORTH: Partial<Record<KeywordName, readonly [number, number]>> = {
  deathtouch: [2, 0],
  'double strike': [0.5, 1],
  'first strike': [0.3, 0.3],
  flying: [0.5, 0.75],
  hexproof: [0.5, 0.2],
  indestructible: [2, 0.4],
  infect: [0, 0.5],
  lifelink: [0, 0.4],
  menace: [0, 0.25],
  protection: [1, 0],
  reach: [0.4, 0],
  shroud: [0.3, 0.1],
  toxic: [0.5, 0],
  trample: [0, 0.15],
  vigilance: [0.2, 0.15],
  ward: [0.5, 0],
  wither: [0, 0.2],
};

const LOGARITHMS = Array.from({ length: PLENTY + 1 }, (_, life) => Math.log(Math.max(1, life)));

/** Each point is worth more, the fewer there are. */
export function lifeWorth(life: number): number {
  const counted = Math.min(life, PLENTY);
  return life <= 0 ? -GAME : 0.02 * counted + 6.5 * (LOGARITHMS[counted] ?? 0);
}

/** Ten poison counters do what twenty damage does. */
export const LIFE_PER_POISON = 2;

export function poisonHarm(resistance: number, counters: number): number {
  return lifeWorth(LIFE_PER_POISON * resistance) - lifeWorth(LIFE_PER_POISON * (resistance - counters));
}

function statsWorth(power: number, toughness: number, keywords: readonly KeywordName[]): number {
  const strength = Math.max(0, Math.min(power, PLENTY));
  const extras = sumOf(keywords, (keyword) => {
    const [flat, perPower] = KEYWORD_WORTH[keyword] ?? [0, 0];
    return flat + perPower * strength;
  });
  return 1.8 + strength + Math.min(toughness, PLENTY) * (strength > 0 ? 0.9 : 0.4) + extras;
}

/** How much of its body it can use. */
function freedom(fighter: Fighter): number {
  if (obeys(fighter, 'doesnt_untap')) return 0.15;
  const blocks = !fighter.rules.some((rule) => rule.rule === 'cant_block' && rule.attackers === undefined);
  return 0.05 + (mayAttack(fighter) ? 0.6 : 0) + (blocks ? (mayAttack(fighter) ? 0.35 : 0.55) : 0);
}

/** A token that is there to be used up is worth a little less than what it gives. */
function trinketWorth(abilities: readonly Ability[]): number {
  const verbs = spelledOut(abilities)
    .flatMap((each) => (each.kind === 'activated' ? (each.effects ?? []) : []))
    .map((each) => each.do);
  return verbs.includes('draw') ? 2 : verbs.includes('gain_life') ? 1.2 : 1.5;
}

/** All that it can still do is be sacrificed for an effect. */
const isSpent = memoised((abilities: readonly Ability[]): boolean => {
  const lasting = spelledOut(abilities).filter(
    (each) => !(each.kind === 'triggered' && 'event' in each.when && each.when.subject === 'this'),
  );
  return (
    lasting.length > 0 &&
    lasting.every((each) => each.kind === 'activated' && each.cost.actions?.some(sacrificesItself))
  );
});

/** How much of its power gets past blockers, by rules other than flying and menace. */
function elusiveness({ rules }: Fighter): number {
  if (rules.length === 0) return 0;
  return Math.max(0, ...rules.map((rule) => (rule.rule !== 'cant_be_blocked' ? 0 : rule.by === undefined ? 0.5 : 0.3)));
}

/** To its controller. */
export function fighterWorth(fighter: Fighter): number {
  const { object, isCreature, power, toughness, keywords, talents } = fighter;
  if (isDead(fighter)) return 0;
  if (isCreature) {
    const evasion = elusiveness(fighter) * Math.max(0, Math.min(power, PLENTY));
    const body = (statsWorth(power, toughness, keywords) + evasion) * freedom(fighter);
    return Math.max(body / 2, body + TALENT * Math.min(talents, 3));
  }
  if (object.types.includes('planeswalker'))
    return 6 + LOYALTY * (countOf(object.counters, 'loyalty') || (object.printedLoyalty ?? 0));
  if (isLand(object)) return 2.5;
  return (object.kind === 'token' && object.manaValue === 0) || isSpent(object.abilities)
    ? trinketWorth(object.abilities)
    : 2 + 0.8 * object.manaValue;
}

export function permanentWorth(scene: Scene, object: ObjectView): number {
  return fighterWorth(fighterOf(scene, object));
}

export function bodyWorth({ types, power, toughness, abilities = [] }: Body): number {
  if (!types.includes('creature')) return trinketWorth(abilities);
  return statsWorth(sizeOf(power), sizeOf(toughness), abilities.filter(isKeyword).map(keywordName));
}

/** Of one more land, to a player who has so many in play and in hand. */
export function landWorth(lands: number): number {
  return [9, 9, 8, 6, 4, 2.5][lands] ?? 1;
}

/** What the bot would give to have this card in its hand, in the light of its lands. */
export function cardWorth(scene: Scene, card: ObjectView): number {
  const others = [...scene.controlledBy(scene.me), ...scene.hand].filter(({ id }) => id !== card.id);
  const lands = others.filter(isLand).length;
  if (isLand(card)) return landWorth(lands);
  const strength = card.power === null ? 3.5 + 0.5 * card.manaValue : 2 + 0.5 * permanentWorth(scene, card);
  return Math.max(1.5, strength - Math.max(0, card.manaValue - lands - 1));
}
