// Printing tries each wording in turn, so its work can double with each level of nesting. It never waits, so one meter serves.
import { TooIntricate } from './phrase.ts';

/** Rules tried for one text. It is about 15 times what the wordiest bundled card needs. */
const PRINTING_STEPS = 100_000;

const meter = { left: Number.POSITIVE_INFINITY };

export function takePrintingStep(): void {
  if (--meter.left < 0) throw new TooIntricate('The card is too long or too deeply nested to be put into words.');
}

/** All that `print` prints shares one allowance. */
export function withinPrintingLimit<T>(print: () => T): T {
  const { left } = meter;
  if (Number.isFinite(left)) return print();
  meter.left = PRINTING_STEPS;
  try {
    return print();
  } finally {
    meter.left = left;
  }
}
