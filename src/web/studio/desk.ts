// The editor's state, kept on the device.
import { useEffect, useState } from 'react';
import type { CardDefinition } from '../../language/card.ts';
import { readStored, writeStored } from '../net/device-storage.ts';
import { type Draft, draftOf, EXAMPLE, isDraft, type Mode } from './draft.ts';

export interface Desk {
  readonly mode: Mode;
  readonly draft: Draft;
  /** The designer's work that the draft last took the place of. */
  readonly earlier: Draft | null;
}

export function replaced(desk: Desk, draft: Draft): Desk {
  return { ...desk, draft, earlier: desk.draft.isEdited ? desk.draft : desk.earlier };
}

/** An edit of the form that was only following makes it the source. */
export function edited(desk: Desk, change: Pick<Draft, 'source'> & Partial<Draft>): Desk {
  const draft = { ...desk.draft, ...change, isEdited: true, isFollowed: false };
  return change.source === desk.draft.source ? { ...desk, draft } : replaced(desk, draft);
}

export function restored(desk: Desk): Desk {
  if (desk.earlier === null) return desk;
  return { mode: desk.earlier.source, draft: desk.earlier, earlier: desk.draft.isEdited ? desk.draft : null };
}

function opened(key: string | undefined, card: CardDefinition | Draft | undefined): Desk {
  const { mode, draft, earlier } = key === undefined ? {} : readStored<Partial<Record<keyof Desk, unknown>>>(key, {});
  const desk: Desk = {
    mode: mode === 'json' ? 'json' : 'text',
    draft: isDraft(draft) ? draft : EXAMPLE,
    earlier: isDraft(earlier) ? earlier : null,
  };
  return card === undefined ? desk : replaced(desk, 'source' in card ? card : draftOf(card));
}

export function useDesk(key?: string, card?: CardDefinition | Draft): [Desk, (change: (desk: Desk) => Desk) => void] {
  const [desk, setDesk] = useState(() => opened(key, card));
  useEffect(() => {
    if (key !== undefined) writeStored(key, desk);
  }, [key, desk]);
  return [desk, setDesk];
}
