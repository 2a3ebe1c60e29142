import type { ReactNode } from 'react';
import type { Table } from '../../../protocol/wire/table.ts';
import { Dialog } from '../../controls/Dialog.tsx';
import type { Send } from '../../net/connection.ts';
import { CommandButton } from '../CommandButton.tsx';

interface ConcessionProps {
  readonly of: 'game' | 'match';
  readonly table: Table;
  readonly send: Send;
  readonly onClose: () => void;
}

export function Concession({ of, table, send, onClose }: ConcessionProps): ReactNode {
  const concede = (): void => {
    send({ type: of === 'game' ? 'concede' : 'concede_match', game: table.game });
    onClose();
  };
  return (
    <Dialog
      title={`Concede this ${of}?`}
      onClose={onClose}
      closeLabel="Play on"
      footer={<CommandButton command={{ label: 'Concede', run: concede }} look="danger" />}
    >
      <p className="quiet">You lose the {of} at once, and it cannot be undone.</p>
    </Dialog>
  );
}
