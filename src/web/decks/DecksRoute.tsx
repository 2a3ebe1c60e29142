import './decks.css';
import type { ReactNode } from 'react';
import { DecksPage } from './DecksPage.tsx';
import { EditorPage } from './EditorPage.tsx';
import { SharedPage } from './SharedPage.tsx';

export default function DecksRoute({ id }: { id?: string }): ReactNode {
  if (id === undefined) return <DecksPage />;
  return id === 'shared' ? <SharedPage /> : <EditorPage key={id} id={id} />;
}
