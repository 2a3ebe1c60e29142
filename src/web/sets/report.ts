// What became of each card of a set's last import. It stays on the device until it is dismissed.
import { useSyncExternalStore } from 'react';
import type { SetImport } from '../../protocol/wire/sets.ts';
import { readStored, writeStored } from '../net/device-storage.ts';
import { Store } from '../net/store.ts';

interface Report extends Pick<SetImport, 'outcomes' | 'notes'> {
  readonly file: string;
}

const known = new Map<string, Report | null>();
const changes = new Store(0);

export function reportOf(id: string): Report | null {
  if (!known.has(id)) {
    const { report } = readStored<{ report: Report | null }>(`set-report.${id}`, { report: null });
    known.set(id, Array.isArray(report?.outcomes) && Array.isArray(report.notes) ? report : null);
  }
  return known.get(id) ?? null;
}

export function keepReport(id: string, report: Report | null): void {
  known.set(id, report);
  writeStored(`set-report.${id}`, { report });
  changes.set(changes.get() + 1);
}

export function useReport(id: string): Report | null {
  return useSyncExternalStore(changes.subscribe, () => reportOf(id));
}

export function markMended(id: string, index: number): void {
  const report = reportOf(id);
  const outcome = report?.outcomes[index];
  if (report === null || outcome === undefined) return;
  const { place, name, rarity } = outcome;
  keepReport(id, { ...report, outcomes: report.outcomes.with(index, { place, name, rarity, status: 'accepted' }) });
}
