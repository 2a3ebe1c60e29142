// One card of a set in the studio: a new one, `?edit=FINGERPRINT`, or `?mend=NUMBER` from the import's report.

import { type ReactNode, useEffect, useState } from 'react';
import { Link, useLocation, useSearch } from 'wouter';
import type { CardDefinition } from '../../language/card.ts';
import type { SetView } from '../../protocol/wire/sets.ts';
import { Failure } from '../controls/Failure.tsx';
import { readStored, writeStored } from '../net/device-storage.ts';
import { useWork } from '../net/work.ts';
import { Page } from '../pages/Page.tsx';
import { TryButton } from '../sandbox/TryButton.tsx';
import { CardEditor } from '../studio/CardEditor.tsx';
import { draftFor } from './manuscript.ts';
import { namesakeIn } from './placing.ts';
import { RarityField } from './RaritySelect.tsx';
import { markMended, reportOf } from './report.ts';
import { changeSet, type LiveSet, pageOf } from './requests.ts';

const DESK = 'set-card';
/** Which card the kept draft is of, so that a reload goes on with it. */
const TASK = 'set-card-task';

export default function CardPage({ set, follow }: { set: SetView; follow: LiveSet['follow'] }): ReactNode {
  const [, navigate] = useLocation();
  const search = useSearch();
  const task = `${set.id} ${search}`;
  const [{ old, mend, refused, initial }] = useState(() => {
    const query = new URLSearchParams(search);
    const mend = Number(query.get('mend') ?? -1);
    const old = set.cards.find(({ fingerprint }) => fingerprint === query.get('edit'));
    const refused = reportOf(set.id)?.outcomes[mend];
    const isResumed = readStored(TASK, { task: '' }).task === task;
    const initial = draftFor(old ? { json: old.definition } : refused?.manuscript, set.newSubtypes);
    return { old, mend, refused, initial: isResumed ? undefined : initial };
  });
  useEffect(() => writeStored(TASK, { task }), [task]);
  const [chosenRarity, setRarity] = useState(refused?.rarity);
  const { isBusy, failure, run } = useWork();
  const endTask = (): void => writeStored(TASK, { task: '' });

  const actions = (definition: CardDefinition | null): ReactNode => {
    const isCurrent = set.cards.some(({ fingerprint }) => fingerprint === old?.fingerprint);
    const namesake = isCurrent ? undefined : namesakeIn(set, definition);
    const replaces = isCurrent ? old?.fingerprint : namesake?.fingerprint;
    const rarity = chosenRarity ?? (namesake ?? old)?.rarity ?? 'common';
    const save = async (): Promise<void> => {
      await follow(changeSet(set.id, { type: 'put', rarity, definition, replaces }));
      markMended(set.id, mend);
      endTask();
      navigate(pageOf(set.id));
    };
    return (
      <>
        <RarityField value={rarity} onChange={setRarity} />
        <Failure of={failure} />
        {namesake && (
          <p className="set-note" data-shadows>
            {old ? 'This card has been changed in another window.' : 'The set has another card of this name.'} Saving
            replaces that version.
          </p>
        )}
        <button
          type="button"
          className="button primary"
          disabled={definition === null}
          aria-disabled={isBusy}
          onClick={() => run(save)}
        >
          {namesake ? 'Replace it in the set' : isCurrent ? 'Save in the set' : 'Add to the set'}
        </button>
        <TryButton definition={definition} look="" />
        <Link href={pageOf(set.id)} className="button" onClick={endTask}>
          Cancel
        </Link>
      </>
    );
  };

  const title = old ? `Edit ${old.card.name}` : refused ? `Mend ${refused.name}` : 'A new card';
  const heading = (
    <header className="set-title">
      <p className="eyebrow">
        Card studio ·{' '}
        <Link href={pageOf(set.id)}>
          <bdi>{set.name}</bdi>
        </Link>
      </p>
      <h1>{title}</h1>
    </header>
  );
  return (
    <Page title={title} heading={heading}>
      {refused?.reason && (
        <p className="set-note">
          Refused at {refused.place}: {refused.reason}
        </p>
      )}
      <CardEditor initial={initial} storageKey={DESK} actions={actions} />
    </Page>
  );
}
