import { type ReactNode, useState } from 'react';
import { Dialog } from '../../controls/Dialog.tsx';
import { Failure } from '../../controls/Failure.tsx';
import { type ApiFailure, failureOf } from '../../net/api.ts';
import { CommandButton } from '../CommandButton.tsx';
import { savePosition } from '../save-position.ts';

const LONGEST_NOTE = 2000;

interface ReportProps {
  readonly table: string;
  /** The seat's token, or the spectator's key. */
  readonly accessKey: string | undefined;
  readonly onClose: () => void;
}

export function Report({ table, accessKey, onClose }: ReportProps): ReactNode {
  const [note, setNote] = useState('');
  const [failure, setFailure] = useState<ApiFailure | null>(null);
  const save = async (): Promise<void> => {
    try {
      await savePosition(table, { key: accessKey, note }, 'manafold-report.yaml');
      onClose();
    } catch (thrown) {
      setFailure(failureOf(thrown));
    }
  };
  return (
    <Dialog
      title="Report a problem"
      onClose={onClose}
      footer={<CommandButton command={{ label: 'Save the position', run: save }} look="primary" />}
    >
      <p className="quiet">
        This saves the position as a scenario file to attach to a bug report. While the game is on, it holds only what
        you can see. <code>manafold scenario open FILE</code> opens it again.
      </p>
      <label className="field">
        <span>What went wrong, and what did you expect?</span>
        <textarea
          data-autofocus
          rows={4}
          maxLength={LONGEST_NOTE}
          value={note}
          onChange={({ target }) => setNote(target.value)}
        />
      </label>
      <Failure of={failure} />
    </Dialog>
  );
}
