import { type ReactNode, useEffect, useState } from 'react';
import { useSearchParams } from 'wouter';
import type { CardDefinition } from '../../language/card.ts';
import { Failure } from '../controls/Failure.tsx';
import { download } from '../decks/download.ts';
import { type ApiFailure, failureOf } from '../net/api.ts';
import { Page } from '../pages/Page.tsx';
import { TryButton } from '../sandbox/TryButton.tsx';
import { AddToSet } from '../sets/AddToSet.tsx';
import { CardEditor } from './CardEditor.tsx';
import { definitionNamed } from './StartDialog.tsx';

function DownloadButton({ definition }: { definition: CardDefinition | null }): ReactNode {
  const save = (card: CardDefinition): void => {
    const slug =
      card.name
        .toLowerCase()
        .match(/[\p{L}\d]+/gu)
        ?.join('-') ?? 'card';
    download(`${slug}.json`, `${JSON.stringify(card, null, 2)}\n`);
  };
  return (
    <button
      type="button"
      className="button"
      disabled={definition === null}
      onClick={() => definition && save(definition)}
    >
      Download JSON
    </button>
  );
}

function Actions({ definition }: { definition: CardDefinition | null }): ReactNode {
  return (
    <>
      <TryButton definition={definition} />
      <AddToSet definition={definition} />
      <DownloadButton definition={definition} />
    </>
  );
}

/** `?from=NAME` starts from that card. It is then taken out of the address, so that a reload keeps the draft. */
export default function StudioPage(): ReactNode {
  const [params, setParams] = useSearchParams();
  const from = params.get('from');
  const [initial, setInitial] = useState<CardDefinition>();
  const [failure, setFailure] = useState<ApiFailure | null>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the setter is new at each render
  useEffect(() => {
    if (from === null) return;
    let isWanted = true;
    void definitionNamed(from)
      .then(setInitial, (thrown) => setFailure(failureOf(thrown)))
      .then(() => isWanted && setParams({}, { replace: true }));
    return () => {
      isWanted = false;
    };
  }, [from]);
  const heading = (
    <header className="studio-heading">
      <h1>Card studio</h1>
      <p className="quiet">Write a card as it would be printed. If every word can be read, the engine can play it.</p>
    </header>
  );
  return (
    <Page title="Card studio" heading={heading}>
      <Failure of={failure} />
      {from === null && (
        <CardEditor
          initial={initial}
          storageKey="studio"
          actions={(definition) => <Actions definition={definition} />}
        />
      )}
    </Page>
  );
}
