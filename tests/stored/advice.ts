import { beforeEach } from 'vitest';

const ADVICE = `
If what is stored was changed on purpose:
- and no release has been made since the latest fixture, run: npm run fixtures -- --replace
- if the card language has only grown, add the line that tests/stored/shape.test.ts gives
- otherwise add a step to each format that changed, as in docs/stored-data.md, and run: npm run fixtures`;

/** A change far from these tests can fail them, so each failure in the calling file says what to do. */
export function adviseOnFailure(): void {
  beforeEach(({ onTestFailed }) => {
    onTestFailed(({ task }) => {
      for (const error of task.result?.errors ?? []) error.message += ADVICE;
    });
  });
}
