import { type ReactNode, useState } from 'react';
import type { CardDefinition } from '../../language/card.ts';
import type { WireCard } from '../../protocol/wire/card.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { Failure } from '../controls/Failure.tsx';
import { CardSearch } from '../decks/CardSearch.tsx';
import { type ApiFailure, failureOf, request } from '../net/api.ts';

export async function definitionNamed(name: string): Promise<CardDefinition> {
  const { definition }: { definition: CardDefinition } = await (
    await request(`/api/cards/${encodeURIComponent(name)}`)
  ).json();
  return definition;
}

export function StartDialog({
  onPick,
  onClose,
}: {
  onPick: (card: CardDefinition) => void;
  onClose: () => void;
}): ReactNode {
  const [failure, setFailure] = useState<ApiFailure | null>(null);
  const pick = ({ name }: WireCard): void =>
    void definitionNamed(name).then(onPick, (thrown) => setFailure(failureOf(thrown)));
  return (
    <Dialog title="Start from a card" wide onClose={onClose}>
      <Failure of={failure} />
      <div className="studio-search">
        <CardSearch
          onEnter={pick}
          actions={(card) => (
            <button
              type="button"
              className="button small"
              aria-label={`Start from ${card.name}`}
              onClick={() => pick(card)}
            >
              Start from this
            </button>
          )}
        />
      </div>
    </Dialog>
  );
}
