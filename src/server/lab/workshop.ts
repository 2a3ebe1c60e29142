import { packageManifest } from '../../catalog/package-files.ts';
import type { House } from '../house.ts';
import { Archive } from './archive.ts';

/** What the lab's parts share in one process: a node, a worker or a command. */
export interface Workshop extends Pick<House, 'store' | 'limits' | 'report'> {
  readonly version: string;
  readonly archive: Archive;
}

export function workshopOf({ store, limits, report }: Pick<House, 'store' | 'limits' | 'report'>): Workshop {
  return { store, limits, report, version: packageManifest().version, archive: new Archive(store) };
}

/** For work that is tried again and again. It never rejects, and reports only the first of a run of failures. */
export function persistently({ report }: Workshop, what: string, work: () => Promise<void>): () => Promise<void> {
  let hasFailed = false;
  return async () => {
    try {
      await work();
      hasFailed = false;
    } catch (error) {
      if (!hasFailed) report(what, error);
      hasFailed = true;
    }
  };
}
