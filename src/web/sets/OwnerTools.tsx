import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { SetView } from '../../protocol/wire/sets.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { Failure } from '../controls/Failure.tsx';
import { ImportDialog } from './ImportDialog.tsx';
import { apiOf, changeSet, deleteSet, importFiles, type LiveSet, pageOf, useWork } from './requests.ts';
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

export function OwnerTools({ set, follow }: { set: SetView; follow: LiveSet['follow'] }): ReactNode {
  const [dialog, open] = useState<'import' | 'rename' | 'delete' | null>(null);
  const { id, name, code } = set;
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
      {dialog === 'rename' && (
        <TitleDialog
          initial={{ name, code }}
          onSave={(to) => follow(changeSet(id, { type: 'rename', from: { name, code }, to }))}
          onClose={close}
        />
      )}
      {dialog === 'delete' && <DeleteDialog set={set} onClose={close} />}
    </>
  );
}
