import type { Entity } from '../../engine/index.ts';
import { bestFirst, bestOf, sumOf } from './ranking.ts';
import type { Scene } from './scene.ts';

/** Creatures with so much power between them, whose tapping loses little. `gain` is that of tapping one. */
export function crewFor(
  scene: Scene,
  options: readonly Entity[],
  wanted: number,
  gain: (id: Entity) => number,
): Entity[] {
  const hands = scene
    .objects(options)
    .map(({ id, power }) => ({ id, power: power ?? 0 }))
    .filter(({ power }) => power > 0)
    // Between equals, the weaker goes and the stronger stays free.
    .map(({ id, power }) => ({ id, power, loss: 0.01 * power - gain(id) }));
  const powerOf = (crew: typeof hands): number => sumOf(crew, ({ power }) => power);
  // Everyone is taken, and then those who would be missed most are let off.
  const pruned = bestFirst(hands, ({ loss, power }) => loss / Math.min(power, wanted)).reduce((crew, hand) => {
    const others = crew.filter((each) => each !== hand);
    return powerOf(others) >= wanted ? others : crew;
  }, hands);
  const crews = [pruned, ...hands.filter(({ power }) => power >= wanted).map((hand) => [hand])];
  return (bestOf(crews, (crew) => -sumOf(crew, ({ loss }) => loss)) ?? pruned).map(({ id }) => id);
}
