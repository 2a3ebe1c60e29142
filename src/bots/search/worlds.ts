// Imagined games in which the opponents' hands fit how they have played.
import type { Game } from '../../engine/index.ts';
import type { Imagine } from '../bot.ts';
import { sumOf } from '../heuristic/ranking.ts';
import { isLand, type Scene } from '../heuristic/scene.ts';

const MOST_DEALS = 4;

/** For each opponent who has had a main phase and holds cards, the lands that they left untapped. */
function spareMana(scene: Scene): { seat: number; mana: number }[] {
  const { active, step, players } = scene.view;
  const hasYetToPlay = step === 'upkeep' || step === 'draw' || step === 'main1';
  return scene
    .opponentsOf(scene.me)
    .filter((seat) => !(seat === active && hasYetToPlay) && players[seat]?.handSize !== 0)
    .map((seat) => ({ seat, mana: scene.controlledBy(seat).filter((each) => isLand(each) && !each.tapped).length }))
    .filter(({ mana }) => mana > 1);
}

/** A player with mana to spare seldom holds a creature that it would pay for, so such deals are made again. */
export function plausibleWorld(scene: Scene, imagine: Imagine, seed: string): Game {
  const spare = spareMana(scene);
  const oddities = (world: Game): number =>
    sumOf(spare, ({ seat, mana }) => {
      const { players, objects } = world.view(seat);
      const hand = (players[seat]?.hand ?? []).flatMap((id) => objects[id] ?? []);
      return hand.filter(({ power, manaValue }) => power !== null && manaValue <= mana).length;
    });
  let best = imagine(seed);
  for (let deal = 1, fewest = oddities(best); fewest > 0 && deal < MOST_DEALS; deal++) {
    const world = imagine(`${seed}/${deal}`);
    const count = oddities(world);
    if (count < fewest) [best, fewest] = [world, count];
  }
  return best;
}
