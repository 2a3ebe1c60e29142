// What a node and a worker do alike, as processes that run until they are told to stop.
import { faultOf } from '../server/running/fault.ts';
import { type Log, type LogLevel, openLog } from '../server/running/log.ts';
import type { MetricsAddress } from '../server/running/metrics-port.ts';
import { EXIT } from './output.ts';

/** One Ctrl+C comes twice under npm, which passes on the signals that it gets. */
const ECHO_MS = 500;

export interface LogFlags {
  readonly logLevel?: LogLevel;
}

export interface MetricsFlags {
  readonly metricsPort?: number;
  readonly metricsHost?: string;
}

export function metricsAddressIn({ metricsPort, metricsHost }: MetricsFlags): MetricsAddress | undefined {
  return metricsPort === undefined ? undefined : { port: metricsPort, host: metricsHost };
}

/** It hears of crashes too, since Node would print the error with all that it carries. */
export function processLog({ logLevel }: LogFlags): Log {
  const log = openLog(logLevel ?? (process.stderr.isTTY ? 'warn' : 'info'));
  process.on('uncaughtException', (error) => {
    log.fatal({ fault: faultOf(error) }, 'A fault has ended the process');
    process.exit(EXIT.wrong);
  });
  return log;
}

/** A later signal finds no listener, and so ends the process at once. */
export function closeOnSignal(service: { close(): Promise<void> }): void {
  const signals = ['SIGINT', 'SIGTERM'] as const;
  const stop = (): void => {
    setTimeout(() => {
      for (const signal of signals) process.off(signal, stop);
    }, ECHO_MS);
    // A connection to a database that hangs would keep the process alive.
    void service.close().then(() => process.exit());
  };
  for (const signal of signals) process.on(signal, stop);
}
