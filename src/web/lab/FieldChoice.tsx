import { type ReactNode, useState } from 'react';
import { counted } from '../../input/wording.ts';
import type { DeckSummary } from '../../protocol/wire/http.ts';
import type { DeckChoice } from '../../protocol/wire/table.ts';
import { WIRE_LIMITS } from '../../protocol/wire/version.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { Failure } from '../controls/Failure.tsx';
import { listOf, titleOf } from '../decks/deck.ts';
import type { KeptDeck } from '../decks/kept-decks.ts';
import { ListField } from '../decks/ListField.tsx';
import { described, readList } from '../decks/reading.ts';
import { ApiFailure, failureOf } from '../net/api.ts';
import { DeckColors } from '../pages/DeckPicker.tsx';
import { amend, type Draft, useDraft } from './draft.ts';

interface Opponent extends Pick<DeckSummary, 'name' | 'colors'> {
  readonly key: string;
  readonly choice: DeckChoice;
  readonly isTicked: boolean;
}

/** Until a box is touched, the field is the pasted lists and the bundled decks other than the one under test. */
export function opponentsFor(
  { ticks, pasted }: Draft,
  tested: DeckChoice,
  offered: readonly DeckSummary[],
  kept: readonly KeptDeck[],
): Opponent[] {
  const testedId = tested !== 'random' && 'bundled' in tested ? tested.bundled : null;
  const all: Opponent[] = [
    ...offered.map(({ id, name, colors }) => {
      return { key: `bundled/${id}`, name, colors, choice: { bundled: id }, isTicked: id !== testedId };
    }),
    ...kept.map(({ id, deck }) => {
      const name = titleOf(deck);
      return {
        key: `kept/${id}`,
        name,
        colors: deck.colors,
        choice: { list: listOf(name, deck.cards) },
        isTicked: false,
      };
    }),
    ...pasted.map(({ key, name, list }) => ({ key, name, colors: [], choice: { list }, isTicked: true })),
  ];
  return all.map((each) => ({ ...each, isTicked: ticks[each.key] ?? each.isTicked }));
}

function PasteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { format, pasted } = useDraft();
  const [list, setList] = useState('');
  const [failure, setFailure] = useState<ApiFailure | null>(null);
  const add = async (files: readonly Blob[]): Promise<void> => {
    try {
      const added: Draft['pasted'][number][] = [];
      for (const file of files) {
        const { name: given, deck, problems, missing, illegalities } = await readList(file, format);
        const unknown = missing.map(({ line, name, hint }) => described({ line, message: `“${name}”.`, hint }));
        const faults = [...problems.map(described), ...unknown, ...illegalities];
        if (faults.length > 0) throw new ApiFailure('That list cannot be played.', faults);
        const number = pasted.length + added.length + 1;
        const name = given ?? (file instanceof File ? file.name.replace(/\.\w+$/, '') : `List ${number}`);
        added.push({ key: `pasted/${number}`, name, list: listOf(name, deck) });
      }
      amend({ pasted: [...pasted, ...added] });
      onClose();
    } catch (thrown) {
      setFailure(failureOf(thrown));
    }
  };
  const footer = (
    <button
      type="button"
      className="button primary"
      disabled={list.trim() === ''}
      onClick={() => add([new Blob([list])])}
    >
      Add to the field
    </button>
  );
  return (
    <Dialog title="Add an opponent" onClose={onClose} footer={footer}>
      <ListField list={list} onChange={setList} onFiles={(files) => files.length > 0 && add(files)} />
      <Failure of={failure} />
    </Dialog>
  );
}

export function FieldChoice({ opponents }: { opponents: readonly Opponent[] }): ReactNode {
  const { ticks } = useDraft();
  const [isPasting, setPasting] = useState(false);
  const count = opponents.filter(({ isTicked }) => isTicked).length;
  const tickAll = (): void => amend({ ticks: Object.fromEntries(opponents.map(({ key }) => [key, count === 0])) });
  return (
    <fieldset className="panel column">
      <legend className="eyebrow">The field</legend>
      <div className="lab-field">
        {opponents.map(({ key, name, colors, isTicked }) => (
          <label key={key} className="check">
            <input
              type="checkbox"
              checked={isTicked}
              onChange={({ target }) => amend({ ticks: { ...ticks, [key]: target.checked } })}
            />
            <span>{name}</span> <DeckColors colors={colors} />
          </label>
        ))}
      </div>
      <div className="row">
        <button type="button" className="button small" onClick={() => setPasting(true)}>
          Add a list
        </button>
        <button type="button" className="button small" onClick={tickAll}>
          {count === 0 ? 'Choose all' : 'Choose none'}
        </button>
        <span className="quiet">
          {counted(count, 'opponent')}, of at most {WIRE_LIMITS.labOpponents}
        </span>
      </div>
      {isPasting && <PasteDialog onClose={() => setPasting(false)} />}
    </fieldset>
  );
}
