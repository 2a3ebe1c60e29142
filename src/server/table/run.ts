// A run: what has happened since a person last played something, while the turns have all been one player's.
// Real ones are short. One that goes on and on is a loop, which nobody wants to watch, answer or read in full.
import type { LogEntry, Seat } from '../../engine/index.ts';
import { pauseFor } from './pacing.ts';

export const RUN_LIMITS = {
  /** After so many things to see, there are no more pauses, and a person may let it run. */
  sights: 20,
  /** After so many decisions a bot gives the default answer, except to attack and block. */
  thoughts: 200,
  /** The log keeps so many events from its start, and so many from before each question and from its end. */
  firstEvents: 2000,
  lastEvents: 50,
} as const;

export interface Run {
  /** Whose turns they are; null until one has been seen to begin. */
  readonly of: Seat | null;
  sights: number;
  events: number;
  /** By seat, how often a bot has been asked. */
  thoughts: Partial<Record<Seat, number>>;
  /** The server's time, in milliseconds. */
  spent: number;
}

export function newRun(of: Seat | null = null): Run {
  return { of, sights: 0, events: 0, thoughts: {}, spent: 0 };
}

export function isRunningOn({ run }: { readonly run: Run }): boolean {
  return run.sights > RUN_LIMITS.sights;
}

export function isSight(news: readonly LogEntry[]): boolean {
  return pauseFor(news, []) > 0;
}

export function hasThoughtEnough({ thoughts }: Run, seat: Seat): boolean {
  return (thoughts[seat] ?? 0) >= RUN_LIMITS.thoughts;
}
