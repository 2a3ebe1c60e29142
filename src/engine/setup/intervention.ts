// Changes that no rule makes, for a table where cards are tried out.
import type { CardDefinition } from '../../language/card.ts';
import { batch } from '../events/commit.ts';
import { zoneChange } from '../events/placement.ts';
import { valuesOfCard } from '../state/faces.ts';
import type { Seat } from '../state/ids.ts';
import { addObject, editPlayer, newPiece } from '../state/mutation.ts';
import type { World } from '../world.ts';

export type Intervention =
  | {
      readonly kind: 'add';
      readonly seat: Seat;
      readonly card: CardDefinition;
      /** For a library, its top. */
      readonly zone: 'hand' | 'battlefield' | 'graveyard' | 'exile' | 'library';
    }
  | { readonly kind: 'life'; readonly seat: Seat; readonly life: number };

/** A permanent enters from its owner's hand, as if an effect had put it there. One that cannot enter stays in the hand. */
export function intervene(world: World, change: Intervention): void {
  const { state } = world;
  const { seat } = change;
  state.decision = null;
  state.passes = 0;
  state.loop = null;
  if (change.kind === 'life') {
    editPlayer(world, seat).life = change.life;
    return;
  }
  const { card, zone } = change;
  const piece = newPiece(state, 'card', seat, valuesOfCard(card), card);
  const object = addObject(world, piece, zone === 'battlefield' ? 'hand' : zone);
  if (zone === 'battlefield') state.frames.push(batch([zoneChange('move', object, zone, seat)]));
}
