// What the evaluation knows of one player's position against another's, as a turn begins.
import { countOf, type ObjectView, type Seat } from '../../engine/index.ts';
import { burnIn } from '../heuristic/burn.ts';
import { harmOf } from '../heuristic/defence.ts';
import { isFatal, totalCasualties } from '../heuristic/fight.ts';
import { has } from '../heuristic/fighter.ts';
import { creaturesIn } from '../heuristic/forecast.ts';
import { manaFrom } from '../heuristic/mana.ts';
import { defenceOf, threatsOf, untappedOf } from '../heuristic/race.ts';
import { sumOf } from '../heuristic/ranking.ts';
import { type Role, roleOf } from '../heuristic/roles.ts';
import { isLand, type Scene } from '../heuristic/scene.ts';
import { LIFE_PER_POISON, permanentWorth } from '../heuristic/worth.ts';

export const FEATURES = [
  'life',
  'logLife',
  'creatures',
  'creatureWorth',
  'logWorth',
  'power',
  'flyingPower',
  'walkers',
  'loyalty',
  'otherPermanents',
  'mana',
  'earlyMana',
  'creaturesInHand',
  'readyWorth',
  'distantWorth',
  'removal',
  'dearRemoval',
  'tricks',
  'otherSpells',
  'safeDamage',
  'safePace',
  'allInPace',
  'raid',
  'lethal',
  'lethalInTwo',
  'timeToSpend',
  'burnPace',
] as const;
export type Features = Readonly<Record<(typeof FEATURES)[number], number>>;

/** CR 903.10a */
const LETHAL_COMMANDER_DAMAGE = 21;
const MOST_LIFE = 50;
const ENOUGH_MANA = 7;
const EARLY_MANA = 4;
const GREATEST_RAID = 12;
const TYPICAL_WORTH = 8;
const SAFE_LIFE = 16;
const DEAR = 3;

/** Life, or what is left to poison or a commander if that is less. */
function lifeLeft(scene: Scene, seat: Seat): number {
  const { life, resistance } = scene.health(seat);
  let left = Math.min(life, MOST_LIFE);
  if (countOf(scene.view.players[seat]?.counters ?? [], 'poison') > 0)
    left = Math.min(left, LIFE_PER_POISON * resistance);
  for (const { commanders } of scene.view.players)
    for (const { damage } of commanders) {
      const taken = damage[seat] ?? 0;
      if (taken > 0) left = Math.min(left, (MOST_LIFE * (LETHAL_COMMANDER_DAMAGE - taken)) / LETHAL_COMMANDER_DAMAGE);
    }
  return Math.max(1, left);
}

function isWalker({ types }: ObjectView): boolean {
  return types.includes('planeswalker');
}

/** Not an Aura or Equipment on a creature, since the creature's worth already shows what that does. */
function standsAlone(object: ObjectView): boolean {
  return object.power === null && !isLand(object) && !isWalker(object) && object.attachedTo === null;
}

/** The scene must show both hands, so it is of an imagined game. */
export function featuresOf(scene: Scene, seat: Seat, rival: Seat): Features {
  const held = scene.view.players[seat]?.hand ?? [];
  const commanders = scene
    .objects(scene.view.command)
    .filter(({ owner, isCommander }) => owner === seat && isCommander);
  const hand = [...scene.objects(held), ...commanders];
  const permanents = scene.controlledBy(seat);
  const walkers = permanents.filter(isWalker);
  const mana = permanents.filter((each) => manaFrom(each) !== 0).length + Math.min(2, hand.filter(isLand).length);
  const spells = hand.filter((card) => !isLand(card));
  const isBody = (card: ObjectView): boolean => card.power !== null || isWalker(card);
  const bodies = spells.filter(isBody);
  const cardsFor = (...roles: Role[]): ObjectView[] =>
    spells.filter((card) => !isBody(card) && roles.includes(roleOf(card.abilities)));
  const worthOf = (objects: readonly ObjectView[]): number => sumOf(objects, (each) => permanentWorth(scene, each));

  const everyone = creaturesIn(scene);
  const creatures = everyone.filter(({ controller }) => controller === seat);
  const raiders = threatsOf(everyone, seat);
  const defence = defenceOf(scene, untappedOf(everyone, rival));
  const health = scene.health(rival);
  const allIn = totalCasualties(defence.against(raiders, health));
  const safe = totalCasualties(
    defence.against(
      raiders.filter((each) => !defence.punishes(each)),
      health,
    ),
  );
  const [life, theirs] = [lifeLeft(scene, seat), lifeLeft(scene, rival)];
  const creatureWorth = sumOf(creatures, ({ worth }) => worth);
  const pace = (damage: number): number => Math.min(1, Math.max(0, damage) / theirs);
  return {
    life,
    logLife: Math.log(life),
    creatures: creatures.filter(({ worth }) => worth > 2).length,
    creatureWorth,
    logWorth: Math.log(1 + creatureWorth / TYPICAL_WORTH),
    power: sumOf(raiders, ({ strength }) => Math.min(strength, GREATEST_RAID)),
    flyingPower: sumOf(raiders, ({ strength, fighter }) =>
      has(fighter, 'flying') ? Math.min(strength, GREATEST_RAID) : 0,
    ),
    walkers: walkers.length,
    loyalty: sumOf(walkers, ({ counters }) => countOf(counters, 'loyalty')),
    otherPermanents: worthOf(permanents.filter(standsAlone)),
    mana: Math.min(mana, ENOUGH_MANA),
    earlyMana: Math.min(mana, EARLY_MANA),
    creaturesInHand: bodies.length,
    readyWorth: worthOf(bodies.filter(({ manaValue }) => manaValue <= mana)),
    distantWorth: worthOf(bodies.filter(({ manaValue }) => manaValue > mana)),
    removal: cardsFor('removal').length,
    dearRemoval: cardsFor('removal').filter(({ manaValue }) => manaValue >= DEAR).length,
    tricks: cardsFor('trick').length,
    otherSpells: cardsFor('aura', 'other').length,
    safeDamage: Math.min(GREATEST_RAID, safe.through),
    safePace: Math.sqrt(pace(safe.through)),
    allInPace: pace(allIn.through),
    raid: Math.min(GREATEST_RAID, Math.max(0, harmOf(allIn, health), harmOf(safe, health))),
    lethal: Number(isFatal(allIn, health)),
    lethalInTwo: Number(safe.through + Math.max(safe.through, allIn.through) >= theirs),
    timeToSpend: (spells.length * Math.min(life, SAFE_LIFE)) / SAFE_LIFE,
    burnPace: pace(burnIn(hand)),
  };
}
