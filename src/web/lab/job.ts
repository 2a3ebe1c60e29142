import { useState } from 'react';
import type { LabStanding } from '../../protocol/wire/lab.ts';
import { type Loaded, useGet } from '../net/api.ts';

const REFRESH_MS = 700;

export function isOver({ status }: LabStanding): boolean {
  return status !== 'waiting' && status !== 'running';
}

/** It is read again and again until it is over. */
export function useJob<Job extends LabStanding>(route: string, refreshMs = REFRESH_MS): Loaded<Job> {
  const [isSettled, setSettled] = useState(false);
  const loaded = useGet<Job>(route, isSettled ? undefined : refreshMs);
  if (!isSettled && (loaded.data === null ? loaded.failure !== null : isOver(loaded.data))) setSettled(true);
  return loaded;
}
