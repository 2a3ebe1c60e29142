import { type FormEvent, type ReactNode, useId, useState } from 'react';
import { WIRE_LIMITS } from '../../protocol/wire/version.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { Failure } from '../controls/Failure.tsx';
import { useWork } from '../net/work.ts';

interface Title {
  readonly name: string;
  readonly code: string;
}

interface TitleDialogProps {
  /** None for a new set. */
  readonly initial?: Title;
  readonly onSave: (title: Title) => Promise<unknown>;
  readonly onClose: () => void;
}

export function TitleDialog({ initial, onSave, onClose }: TitleDialogProps): ReactNode {
  const [title, setTitle] = useState(initial ?? { name: '', code: '' });
  const { isBusy, failure, run } = useWork();
  const form = useId();
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    run(() => onSave(title).then(onClose));
  };
  const footer = (
    <button type="submit" form={form} className="button primary" aria-disabled={isBusy}>
      {initial ? 'Rename' : 'Make the set'}
    </button>
  );
  return (
    <Dialog title={initial ? 'Rename the set' : 'New set'} footer={footer} onClose={onClose}>
      <form id={form} className="set-title-fields" onSubmit={submit}>
        <label className="field">
          <span>Name</span>
          <input
            required
            data-autofocus
            maxLength={WIRE_LIMITS.setNameLength}
            value={title.name}
            onChange={({ target }) => setTitle({ ...title, name: target.value })}
          />
        </label>
        <label className="field">
          <span>Code</span>
          <input
            placeholder="Optional"
            maxLength={WIRE_LIMITS.setCodeLength}
            value={title.code}
            onChange={({ target }) => setTitle({ ...title, code: target.value.toUpperCase() })}
          />
        </label>
      </form>
      <Failure of={failure} />
    </Dialog>
  );
}
