import { type ReactNode, useState } from 'react';
import { Dialog } from '../controls/Dialog.tsx';
import { Failure } from '../controls/Failure.tsx';
import { useImporting } from './importing.ts';
import { dropZone, ListField } from './ListField.tsx';

export function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [list, setList] = useState('');
  const { isBusy, failure, take } = useImporting();
  const footer = (
    <button
      type="button"
      className="button primary"
      aria-disabled={isBusy}
      onClick={() => take([new File([list], 'Imported deck')])}
    >
      {isBusy ? 'Reading…' : 'Import'}
    </button>
  );
  return (
    <div {...dropZone(take)}>
      <Dialog title="Import a deck" onClose={onClose} footer={footer}>
        <ListField list={list} onChange={setList} onFiles={take} />
        <Failure of={failure} />
      </Dialog>
    </div>
  );
}
