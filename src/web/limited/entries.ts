// The seats at events that this browser holds, and the taking of one.
import type { Entered, JoinEvent, NewEvent } from '../../protocol/wire/limited.ts';
import { post, takeSeat } from '../net/api.ts';
import { readStored, writeStored } from '../net/device-storage.ts';
import { useWork, type WorkStatus } from '../net/work.ts';

const MOST_FINISHED = 10;

interface Entry {
  readonly event: string;
  readonly token: string;
  /** For the list of events to return to. */
  readonly title: string;
  readonly progress: string;
  readonly isOver: boolean;
}

let entries: readonly Entry[] = [];

/** Latest first. Storage is read each time, since another tab may have taken a seat. */
export function keptEntries(): readonly Entry[] {
  return readStored('events', { entries }).entries;
}

function setEntries(next: readonly Entry[]): void {
  const old = next.filter(({ isOver }) => isOver).slice(MOST_FINISHED);
  entries = next.filter((entry) => !old.includes(entry));
  writeStored('events', { entries });
}

export function keepEntry(entry: Entry): void {
  setEntries([entry, ...keptEntries().filter(({ event }) => event !== entry.event)]);
}

export function dropEntry(event: string): void {
  setEntries(keptEntries().filter((entry) => entry.event !== event));
}

interface Entering extends WorkStatus {
  readonly enter: (path: string, body: NewEvent | JoinEvent) => void;
}

export function useEntering(onEntered: (entered: Entered) => void): Entering {
  const { run, ...status } = useWork({ staysBusy: true });
  const enter: Entering['enter'] = (path, body) => {
    run(async () => {
      const entered = await ('invite' in body ? takeSeat : post)<Entered>(path, body);
      keepEntry({ event: entered.event, token: entered.token, title: 'A new event', progress: '', isOver: false });
      onEntered(entered);
    });
  };
  return { ...status, enter };
}
