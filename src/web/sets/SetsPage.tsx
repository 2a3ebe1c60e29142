import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { counted } from '../../input/wording.ts';
import { frameOfColors } from '../card/frame.ts';
import { DeckFace } from '../pages/DeckPicker.tsx';
import { Page } from '../pages/Page.tsx';
import { ImportDialog } from './ImportDialog.tsx';
import { type KeptSet, useKeptSets } from './kept-sets.ts';
import { createSet, importFiles, pageOf } from './requests.ts';
import { TitleDialog } from './TitleDialog.tsx';

const STEPS = [
  ['Write', 'Type cards in the studio, or import a spreadsheet or a Cockatrice set. The engine enforces every one.'],
  ['Share', 'Send the link. Friends can browse the cards and build decks with them. Only you can change the set.'],
  ['Play', 'Duel a bot or a friend, or draft it. Boosters follow the rarities, and even one card is enough.'],
] as const;

function Shelf({ title, sets }: { title: string; sets: readonly KeptSet[] }): ReactNode {
  if (sets.length === 0) return null;
  return (
    <section className="column" aria-label={title}>
      <h2 className="eyebrow">{title}</h2>
      <ul className="set-tiles">
        {sets.map(({ id, name, code, size = 0 }) => (
          <li key={id}>
            <Link href={pageOf(id)} className="deck" style={frameOfColors(['gold'])}>
              <DeckFace name={name} colors={[]} about={`${code} · ${counted(size, 'card')}`} />
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function SetsPage(): ReactNode {
  const [, navigate] = useLocation();
  const sets = useKeptSets();
  const [dialog, open] = useState<'new' | 'import' | null>(null);
  const visit = ({ id }: { id: string }): void => navigate(pageOf(id));
  return (
    <Page title="Custom sets">
      <p className="lead">Collect your own cards into a set, then play and draft it with friends.</p>
      <div className="row">
        <button type="button" className="button primary" onClick={() => open('new')}>
          New set
        </button>
        <button type="button" className="button" onClick={() => open('import')}>
          Import a set
        </button>
      </div>
      <Shelf title="Your sets" sets={sets.filter(({ key }) => key !== undefined)} />
      <Shelf title="Shared with you" sets={sets.filter(({ key }) => key === undefined)} />
      {sets.length === 0 && (
        <ol className="set-steps">
          {STEPS.map(([step, about]) => (
            <li key={step} className="panel column">
              <h2>{step}</h2>
              <p className="quiet">{about}</p>
            </li>
          ))}
        </ol>
      )}
      {dialog === 'new' && (
        <TitleDialog onSave={({ name, code }) => createSet(name, code).then(visit)} onClose={() => open(null)} />
      )}
      {dialog === 'import' && (
        <ImportDialog onFiles={(files) => importFiles(files).then(visit)} onClose={() => open(null)} />
      )}
    </Page>
  );
}
