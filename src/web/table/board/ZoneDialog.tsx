import type { ReactNode } from 'react';
import type { WireView } from '../../../protocol/wire/view.ts';
import { Dialog } from '../../controls/Dialog.tsx';
import type { Choice } from '../choice/choice.ts';
import { CardChoices } from './CardChoices.tsx';
import type { ZoneAddress } from './Plaque.tsx';
import { objectsOf } from './piles.ts';

/** The cards that the viewer knows, the top one first, and how many there are in all. */
function contentsOf(view: WireView, { seat, zone }: ZoneAddress): { ids: number[]; size: number } {
  const { hand = [], handSize = 0, library = [], librarySize = 0, graveyard = [] } = view.players[seat] ?? {};
  if (zone === 'hand') return { ids: hand, size: handSize };
  if (zone === 'library') return { ids: library.map(({ id }) => id), size: librarySize };
  const ids =
    zone === 'graveyard'
      ? graveyard
      : objectsOf(view, view.exile).flatMap(({ id, owner }) => (owner === seat ? [id] : []));
  return { ids: ids.toReversed(), size: ids.length };
}

interface ZoneDialogProps {
  readonly view: WireView;
  readonly address: ZoneAddress;
  readonly owner: string;
  readonly choice: Choice;
  readonly onClose: () => void;
}

export function ZoneDialog({ view, address, owner, choice, onClose }: ZoneDialogProps): ReactNode {
  const { ids, size } = contentsOf(view, address);
  const hidden = size - ids.length;
  const depthOf = (id: number): string | null => {
    const depth = view.players[address.seat]?.library.find((card) => card.id === id)?.depth;
    return depth === undefined
      ? null
      : depth === 0
        ? 'On top'
        : depth === size - 1
          ? 'On the bottom'
          : `${depth + 1} from the top`;
  };
  const press = (pressed: readonly number[]): void => {
    choice.press(pressed);
    onClose();
  };
  return (
    <Dialog title={`${owner}: ${address.zone} (${size})`} onClose={onClose} wide>
      {ids.length > 0 && <CardChoices view={view} ids={ids} choice={{ ...choice, press, noteOf: depthOf }} />}
      {size === 0 && <p className="quiet">It is empty.</p>}
      {hidden > 0 && <p className="quiet">{hidden === 1 ? 'One card is' : `${hidden} cards are`} hidden from you.</p>}
    </Dialog>
  );
}
