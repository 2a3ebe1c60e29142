import type { ReactNode } from 'react';
import { Dialog } from '../controls/Dialog.tsx';
import { Failure } from '../controls/Failure.tsx';
import { download } from '../decks/download.ts';
import { dropZone } from '../decks/ListField.tsx';
import { useWork } from '../net/work.ts';

/** A spreadsheet would take `2/2` for a date. */
const TEMPLATE = [
  'Name,Cost,Type,Text,Power,Toughness,Rarity',
  'Reef Sentry,1W,Creature - Merfolk Soldier,Vigilance,2,2,Common',
  'Broadside,2R,Sorcery,~ deals 4 damage to any target.,,,Uncommon',
];

interface ImportDialogProps {
  /** Of the set that takes the cards, if it is not a new one. */
  readonly name?: string;
  readonly onFiles: (files: readonly File[]) => Promise<unknown>;
  readonly onClose: () => void;
}

export function ImportDialog({ name, onFiles, onClose }: ImportDialogProps): ReactNode {
  const { isBusy, failure, run } = useWork();
  const take = (files: readonly File[]): void => run(() => onFiles(files).then(onClose));
  return (
    <div {...dropZone(take)}>
      <Dialog title={name === undefined ? 'Import a set' : `Import into ${name}`} onClose={onClose}>
        <label className="field">
          <span>Open or drop a spreadsheet (CSV), card text, a Cockatrice set (XML) or a Manafold set (JSON)</span>
          <input
            type="file"
            className="list-file"
            data-autofocus
            onChange={({ target }) => {
              if (target.files?.length) take([...target.files]);
              // So that the same file can be opened again after it is edited.
              target.value = '';
            }}
          />
        </label>
        <p role="status" className="quiet">
          {isBusy
            ? 'Reading the cards. A large set takes up to a minute…'
            : `You get a report on every card.${name === undefined ? '' : ' One that the set has already is replaced.'}`}
        </p>
        <Failure of={failure} />
        <div className="advice column">
          <p>A spreadsheet has a row for each card, under the headings Name, Cost, Type, Text, P/T and Rarity.</p>
          <p>
            <button
              type="button"
              className="button small"
              onClick={() => download('my-set.csv', `${TEMPLATE.join('\r\n')}\r\n`)}
            >
              Download one to start from
            </button>
          </p>
        </div>
      </Dialog>
    </div>
  );
}
