import type { House } from '../house.ts';
import { FaultLog } from './fault-log.ts';
import { type Log, openLog } from './log.ts';
import { Metrics } from './metrics.ts';
import { Traffic } from './traffic.ts';

interface Watch extends Pick<House, 'log' | 'metrics' | 'traffic' | 'report'> {
  /** Writes the counts of faults that are still held back. */
  flush(): void;
}

/** All that tells the operator how one server is doing. `hear` is given faults in place of the log. */
export function openWatch(log: Log = openLog('warn'), hear?: House['report']): Watch {
  const [metrics, faults] = [new Metrics(), new FaultLog(log)];
  return {
    log,
    metrics,
    traffic: new Traffic(),
    report(what, error) {
      metrics.faults.inc();
      if (hear === undefined) faults.report(what, error);
      else hear(what, error);
    },
    flush: () => faults.flush(),
  };
}
