import { type ReactNode, useEffect, useState } from 'react';
import { Dialog } from '../controls/Dialog.tsx';
import { ShareLinks } from '../controls/ShareLinks.tsx';
import type { Deck } from './deck.ts';
import { makeFragment } from './share.ts';

export function ShareDialog({ deck, onClose }: { deck: Deck; onClose: () => void }): ReactNode {
  const [fragment, setFragment] = useState<string | null>(null);
  useEffect(() => void makeFragment(deck).then(setFragment), [deck]);
  return (
    <Dialog title="Share" onClose={onClose}>
      <p className="quiet">The link holds the whole deck as it is now. Later changes need a new link.</p>
      {fragment !== null && <ShareLinks links={[{ label: 'Link to this deck', path: `/decks/shared#${fragment}` }]} />}
    </Dialog>
  );
}
