import { join } from 'node:path';
import type { Retention } from '../server/retention/policy.ts';
import { homeFolder } from './user-catalog.ts';

export interface RetentionFlags {
  readonly keepFinished?: number;
  readonly keepAbandoned?: number;
}

/** The environment keeps a password out of the list of processes. */
export function chosenDatabase(flag: string | undefined): string {
  return flag ?? (process.env.MANAFOLD_DB || join(homeFolder(), 'manafold.db'));
}

export function retentionIn({ keepFinished, keepAbandoned }: RetentionFlags): Retention {
  return { finishedDays: keepFinished, abandonedDays: keepAbandoned };
}
