// A bound on the work between one answer and the next, so that no card can hold a thread. The other limits count what
// happens in a game. This one also stops a single question that has no end in sight, such as a count within a count.
// A unit is about the work of looking at one object. The engine never waits, so one meter serves every game.

/** What things cost besides looking. */
export const EFFORT = { frame: 10, event: 20, trial: 20, record: 40 } as const;

export class Overwork extends Error {
  constructor() {
    super("That takes more work than the engine's limit on effort allows.");
  }
}

/** A small integer, which costs nothing to count down. */
export const MOST_EFFORT = 2 ** 30 - 1;

const meter = { left: MOST_EFFORT };

/** Each way into the engine begins with this. */
export function allowEffort(units: number): void {
  meter.left = Math.min(units, MOST_EFFORT);
}

export function spend(units: number): void {
  meter.left -= units;
  if (meter.left < 0) throw new Overwork();
}
