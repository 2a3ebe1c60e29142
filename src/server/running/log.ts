// What the operator is told, as JSON lines. Nothing that a client sends is written, and an error only as `faultOf` has it.
import { type DestinationStream, destination, type Logger, pino, stdTimeFunctions } from 'pino';

export type LogLevel = 'debug' | 'info' | 'warn' | 'error' | 'silent';
export type Log = Pick<Logger, 'debug' | 'info' | 'warn' | 'error' | 'fatal'>;

const UNWRITTEN_BYTES = 1024 * 1024;

/** A log that cannot be written, as on a full disk, must not end any game. */
function stderr(): DestinationStream {
  return destination({ fd: 2, sync: true, maxLength: UNWRITTEN_BYTES }).on('error', () => {});
}

export function openLog(level: LogLevel, stream: DestinationStream = stderr()): Log {
  return pino(
    { level, timestamp: stdTimeFunctions.isoTime, formatters: { level: (name) => ({ level: name }) } },
    stream,
  );
}
