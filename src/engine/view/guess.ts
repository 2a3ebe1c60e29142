// What a seat would guess that another's hidden cards are. It has not seen that deck's list, only its own.
import { LAND } from '../state/characteristics.ts';
import { inRandomOrder } from '../state/mutation.ts';
import type { Piece } from '../state/object.ts';
import type { World } from '../world.ts';

function isLand({ printed }: Piece): boolean {
  return (printed.types & LAND) !== 0;
}

function firstWithAny(...lists: readonly (readonly Piece[])[]): readonly Piece[] {
  return lists.find((list) => list.length > 0) ?? [];
}

function drawFrom(world: World, pieces: readonly Piece[], count: number): Piece[] {
  const ordered = inRandomOrder(world, pieces);
  return Array.from({ length: count }, (_, index) => ordered[index % ordered.length]).filter((piece) => !!piece);
}

/** More of what they have `shown`, and of the seat's `own` cards in the colours shown, with its own share of lands. */
export function guessCards(world: World, shown: readonly Piece[], own: readonly Piece[], count: number): Piece[] {
  const colors = shown.reduce((mask, { printed }) => mask | printed.colors | printed.abilities.landColors, 0);
  const fitting = own.filter(({ printed }) => (printed.colors & ~colors) === 0);
  const [ownLands, shownLands] = [own.filter(isLand), shown.filter(isLand)];
  const likely = [...shown, ...fitting].filter((piece) => !isLand(piece));
  const lands = Math.round((count * ownLands.length) / Math.max(1, own.length));
  return [
    ...drawFrom(world, firstWithAny(shownLands, ownLands), lands),
    ...drawFrom(world, firstWithAny(likely, own, shown), count - lands),
  ];
}
