import { join } from 'node:path';
import { homeFolder } from './user-catalog.ts';

/** The environment keeps a password out of the list of processes. */
export function chosenDatabase(flag: string | undefined): string {
  return flag ?? (process.env.MANAFOLD_DB || join(homeFolder(), 'manafold.db'));
}
