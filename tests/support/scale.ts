// The size of seeded and property runs. vitest.config.ts knows the files that have them by their importing this one.
export const SCALE = Number(process.env.PROPERTY_SCALE ?? 1);
if (!(SCALE > 0)) throw new Error(`PROPERTY_SCALE must be a number above 0, not "${process.env.PROPERTY_SCALE}".`);

/** A short run may not meet every rare situation that a full one must. */
export const IS_FULL_SIZE = SCALE >= 1;

/** How many cases to try, of so many at full size. */
export function scaled(cases: number): number {
  return Math.ceil(cases * SCALE);
}

/** How often a run must meet what a full one meets so often. A short run's luck varies more, so it is let off half. */
export function quota(times: number): number {
  return IS_FULL_SIZE ? times : (times * SCALE) / 2;
}
