import { type ReactNode, useRef, useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { SetView } from '../../protocol/wire/sets.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { Failure } from '../controls/Failure.tsx';
import { useWork } from '../net/work.ts';
import { ImportDialog } from './ImportDialog.tsx';
import { apiOf, changeSet, deleteSet, importFiles, type LiveSet, pageOf } from './requests.ts';
import { TitleDialog } from './TitleDialog.tsx';

function DeleteDialog({ set, onClose }: { set: SetView; onClose: () => void }): ReactNode {
  const [, navigate] = useLocation();
  const { isBusy, failure, run } = useWork();
  const footer = (
    <>
      <a className="button" href={`${apiOf(set.id)}/file`} download>
        Export it first
      </a>
      <button
        type="button"
        className="button danger"
        aria-disabled={isBusy}
        onClick={() => run(() => deleteSet(set.id).then(() => navigate('/sets')))}
      >
        Delete for good
      </button>
    </>
  );
  return (
    <Dialog title={`Delete ${set.name}?`} footer={footer} onClose={onClose}>
      <p>
        Its links stop working, and decks that were built with it lose its cards. Games and drafts that have begun go
        on.
      </p>
      <Failure of={failure} />
    </Dialog>
  );
}

interface OwnerProps {
  readonly set: SetView;
  readonly follow: LiveSet['follow'];
}

function RenameDialog({ set: { id, name, code }, follow, onClose }: OwnerProps & { onClose: () => void }): ReactNode {
  // The first try is made from the name that was seen on opening, so that it cannot undo another window's unawares.
  const seen = useRef<{ name: string; code: string } | null>({ name, code });
  const rename = (to: { name: string; code: string }): Promise<SetView> => {
    const from = seen.current ?? { name, code };
    seen.current = null;
    return follow(changeSet(id, { type: 'rename', from, to }));
  };
  return <TitleDialog initial={{ name, code }} onSave={rename} onClose={onClose} />;
}

export function OwnerTools({ set, follow }: OwnerProps): ReactNode {
  const [dialog, open] = useState<'import' | 'rename' | 'delete' | null>(null);
  const { id, name } = set;
  const close = (): void => open(null);
  return (
    <>
      <Link href={`${pageOf(id)}/card`} className={set.size === 0 ? 'button small primary' : 'button small'}>
        Add a card
      </Link>
      <button type="button" className="button small" onClick={() => open('import')}>
        Import
      </button>
      <button type="button" className="button small" onClick={() => open('rename')}>
        Rename
      </button>
      <button type="button" className="button small danger" onClick={() => open('delete')}>
        Delete
      </button>
      {dialog === 'import' && (
        <ImportDialog name={name} onFiles={(files) => follow(importFiles(files, set))} onClose={close} />
      )}
      {dialog === 'rename' && <RenameDialog set={set} follow={follow} onClose={close} />}
      {dialog === 'delete' && <DeleteDialog set={set} onClose={close} />}
    </>
  );
}
