import type { ReactNode } from 'react';
import { useKeptDecks } from './kept-decks.ts';

const TROUBLES = {
  full: 'This browser’s storage is full, so your latest changes will be lost when this page closes. Delete a deck to make room, or export this one.',
  blocked:
    'This browser does not let Manafold store anything, so decks will be lost when this page closes. Export or share a deck to keep it.',
} as const;

export const FAULTS = {
  newer: 'It was saved by a newer version of Manafold, and is left as it is.',
  damaged: 'What is stored of it is damaged, and is left as it is.',
} as const;

export function StorageTrouble(): ReactNode {
  const { trouble } = useKeptDecks();
  if (trouble === null) return null;
  return (
    <p className="problem" role="alert">
      {TROUBLES[trouble]}
    </p>
  );
}
