import './set-note.css';
import { type FormEvent, type ReactNode, useId, useState } from 'react';
import { Link } from 'wouter';
import type { CardDefinition } from '../../language/card.ts';
import type { SetView, WireRarity } from '../../protocol/wire/sets.ts';
import { WIRE_LIMITS } from '../../protocol/wire/version.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { Failure } from '../controls/Failure.tsx';
import { useWork } from '../net/work.ts';
import { useKeptSets } from './kept-sets.ts';
import { namesakeIn } from './placing.ts';
import { RarityField } from './RaritySelect.tsx';
import { changeSet, createSet, pageOf, useSet } from './requests.ts';

interface AddDialogProps {
  readonly definition: CardDefinition;
  readonly onAdded: (set: SetView) => void;
  readonly onClose: () => void;
}

function AddDialog({ definition, onAdded, onClose }: AddDialogProps): ReactNode {
  const owned = useKeptSets().filter(({ key }) => key !== undefined);
  const [id, setId] = useState(owned[0]?.id);
  const [name, setName] = useState('');
  const [chosenRarity, setRarity] = useState<WireRarity>();
  const { set, failure: unopened, follow } = useSet(id);
  const { isBusy, failure, run } = useWork();
  const form = useId();
  const namesake = namesakeIn(set, definition);
  const rarity = chosenRarity ?? namesake?.rarity ?? 'common';
  const add = async (): Promise<void> => {
    const into = id ?? (await createSet(name)).id;
    // If the card is refused, the next try must not make a second set.
    setId(into);
    const answer = changeSet(into, { type: 'put', rarity, definition, replaces: namesake?.fingerprint });
    onAdded(await (id === undefined ? answer : follow(answer)));
  };
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    run(add);
  };
  const footer = (
    <button
      type="submit"
      form={form}
      className="button primary"
      disabled={id !== undefined && set === null}
      aria-disabled={isBusy}
    >
      {namesake ? 'Replace it' : 'Add the card'}
    </button>
  );
  return (
    <Dialog title={`Add ${definition.name} to a set`} footer={footer} onClose={onClose}>
      <form id={form} className="column" onSubmit={submit}>
        {owned.length > 0 && (
          <label className="field">
            <span>Set</span>
            <select data-autofocus value={id ?? ''} onChange={({ target }) => setId(target.value || undefined)}>
              {owned.map((each) => (
                <option key={each.id} value={each.id}>
                  {each.name}
                </option>
              ))}
              <option value="">A new set…</option>
            </select>
          </label>
        )}
        {id === undefined && (
          <label className="field">
            <span>Name of the new set</span>
            <input
              required
              data-autofocus
              maxLength={WIRE_LIMITS.setNameLength}
              value={name}
              onChange={({ target }) => setName(target.value)}
            />
          </label>
        )}
        <RarityField value={rarity} onChange={setRarity} />
      </form>
      {namesake && (
        <p className="set-note" data-shadows>
          The set has a card of this name, which this one will replace.
        </p>
      )}
      <Failure of={failure ?? unopened} />
    </Dialog>
  );
}

/** The studio's button. `definition` is null while the card has something to fix. */
export function AddToSet({ definition }: { definition: CardDefinition | null }): ReactNode {
  const [adding, setAdding] = useState<CardDefinition | null>(null);
  const [added, setAdded] = useState<{ card: CardDefinition; set: SetView } | null>(null);
  const isChanged = definition?.name === added?.card.name && JSON.stringify(definition) !== JSON.stringify(added?.card);
  const finish = (set: SetView): void => {
    setAdded(adding && { card: adding, set });
    setAdding(null);
  };
  return (
    <>
      <button type="button" className="button" disabled={definition === null} onClick={() => setAdding(definition)}>
        Add to a set
      </button>
      {added && (
        <p className="set-note" role="status">
          <bdi>{added.card.name}</bdi> is in{' '}
          <Link href={pageOf(added.set.id)}>
            <bdi>{added.set.name}</bdi>
          </Link>
          {isChanged ? ', without these changes.' : '.'}
        </p>
      )}
      {adding && <AddDialog definition={adding} onAdded={finish} onClose={() => setAdding(null)} />}
    </>
  );
}
