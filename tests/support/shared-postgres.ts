// Vitest's global set-up: one cluster for the whole run. Tests that stop theirs start their own.
import type { TestProject } from 'vitest/node';
import { startPostgres } from './postgres-cluster.ts';
import { skipsPostgres } from './skip-notice.ts';

declare module 'vitest' {
  interface ProvidedContext {
    postgres: string;
  }
}

export default async function setup(project: TestProject) {
  if (skipsPostgres) return undefined;
  const { url, remove } = await startPostgres({ fsync: 'off' });
  project.provide('postgres', url);
  return remove;
}
