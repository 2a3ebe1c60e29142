// Which cards to keep.
import type { Entity, ObjectView } from '../../engine/index.ts';
import { landFacesOf } from './faces.ts';
import { landFit } from './mana.ts';
import { bestOf } from './ranking.ts';
import { isLand, type Scene } from './scene.ts';
import { cardWorth } from './worth.ts';

/** No hand is so bad that fewer cards than this would be better. */
const SMALLEST_HAND = 5;

export function wantsMulligan({ hand }: Scene): boolean {
  if (hand.length <= SMALLEST_HAND) return false;
  const lands = hand.filter((card) => landFacesOf(card).length > 0).length;
  const hasEarlyPlay = hand.some((card) => !isLand(card) && card.manaValue <= 3);
  return lands < 2 || hand.length - lands < 2 || (lands === 2 && hand.length > 6 && !hasEarlyPlay);
}

/** `cardWorth`, with lands told apart by their colours. */
export function keepingWorth(scene: Scene, card: ObjectView): number {
  if (!isLand(card)) return cardWorth(scene, card);
  const others = [...scene.controlledBy(scene.me), ...scene.hand].filter((each) => isLand(each) && each.id !== card.id);
  const redundancy = others.filter(({ name }) => name === card.name).length;
  return cardWorth(scene, card) + 0.05 * landFit(scene, card, others) - 0.1 * redundancy;
}

/** The cards to give up, judged one at a time, since each land that goes makes the others dearer. */
export function leastWanted(scene: Scene, options: readonly Entity[], count: number): Entity[] {
  const worst = count > 0 ? bestOf(scene.objects(options), (card) => -keepingWorth(scene, card)) : undefined;
  if (worst === undefined) return [];
  const others = options.filter((id) => id !== worst.id);
  return [worst.id, ...leastWanted(scene.without(worst.id), others, count - 1)];
}
