// A custom card can make weighing it take any time at all: a count within a count, or twenty targets. So thought is
// counted in steps, and what takes too many is given up. A bot never waits, so one count serves every bot.

/** A step is about the work of holding one object against a filter. Real cards on full boards stay well below these. */
export const PATIENCE = { play: 1_000_000, decision: 5_000_000, search: 50_000_000 } as const;

const WEARY: unique symbol = Symbol('weary');
const count = { left: Infinity };

export function ponder(steps: number): void {
  count.left -= steps;
  if (count.left < 0) throw WEARY;
}

/** Undefined if it takes more steps than these. An outer thought that runs out first is the one that is given up. */
export function patiently<T>(steps: number, think: () => T): T | undefined {
  const outer = count.left;
  const allowed = Math.min(outer, steps);
  count.left = allowed;
  try {
    return think();
  } catch (thrown) {
    if (thrown !== WEARY || allowed < steps) throw thrown;
    return undefined;
  } finally {
    count.left = outer - (allowed - count.left);
  }
}
