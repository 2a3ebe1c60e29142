// An answer is built by a run of small choices. Trying every run lists all answers, and rolling dice samples them.
import type { Dice } from '../bots/dice.ts';

export interface Chooser {
  /** A whole number from 0, which does least. */
  below(limit: number): number;
  /** So many of the items, in their own order. */
  some<T>(items: readonly T[], size: number): T[];
}

function chooserOf(below: Chooser['below']): Chooser {
  return {
    below,
    some(items, size) {
      const picked = [];
      for (let from = 0; picked.length < size; from++) {
        from += below(items.length - from - (size - picked.length) + 1);
        picked.push(...items.slice(from, from + 1));
      }
      return picked;
    },
  };
}

/** What `build` makes of each run of choices, like an odometer. A build that gives up early skips all that would follow. */
export function* everyRun<T>(build: (chooser: Chooser) => T): Generator<T> {
  const wheels: { at: number; readonly last: number }[] = [];
  let depth = 0;
  const chooser = chooserOf((limit) => {
    const wheel = wheels[depth] ?? { at: 0, last: limit - 1 };
    wheels[depth++] = wheel;
    return wheel.at;
  });
  for (;;) {
    depth = 0;
    yield build(chooser);
    const turning = wheels.findLastIndex(({ at, last }) => at < last);
    const wheel = wheels[turning];
    if (wheel === undefined) return;
    wheel.at++;
    wheels.length = turning + 1;
  }
}

/** Makes the same choice every time, or the last that there is. */
export function steadyChooser(choice: number): Chooser {
  return chooserOf((limit) => Math.min(choice, limit - 1));
}

/** `idleness` is the chance of doing least, so that small answers are drawn as well as middling ones. */
export function randomChooser(dice: Dice, idleness: number): Chooser {
  return {
    below: (limit) => (dice.chance(idleness) ? 0 : dice.below(limit)),
    some(items, size) {
      const places = new Set<number>();
      while (places.size < size) places.add(dice.below(items.length));
      return [...places].sort((a, b) => a - b).flatMap((place) => items.slice(place, place + 1));
    },
  };
}

export function between<T>(chooser: Chooser, items: readonly T[], min: number, max: number): T[] {
  return chooser.some(items, min + chooser.below(Math.min(max, items.length) - min + 1));
}
