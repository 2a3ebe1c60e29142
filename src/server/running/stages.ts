// The order in which a server stops, and how long it waits for each stage.
import type { House } from '../house.ts';

/** With their shares of `limits.stopMs`. */
const STAGES = [
  { name: 'requests', share: 0.5, doing: 'finishing its requests' },
  { name: 'tables', share: 0.2, doing: 'handing over its tables' },
  { name: 'sockets', share: 0.15, doing: 'closing its sockets and threads' },
  { name: 'database', share: 0.1, doing: 'closing the database' },
] as const;

type Step = () => Promise<unknown>;

function isDoneWithin(ms: number, work: Promise<void>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(false), ms);
    void work.then(() => {
      clearTimeout(timer);
      resolve(true);
    });
  });
}

/** It goes on without a stage that overruns, as some will while the database hangs. */
export async function stopInStages(
  { limits, log, report }: House,
  steps: Readonly<Record<(typeof STAGES)[number]['name'], readonly Step[]>>,
): Promise<void> {
  for (const { name, share, doing } of STAGES) {
    const work = async (): Promise<void> => {
      for (const step of steps[name]) await step().catch((error) => report(`The server failed at ${doing}`, error));
    };
    if (!(await isDoneWithin(share * limits.stopMs, work()))) log.warn(`The server gave up ${doing}`);
  }
}
