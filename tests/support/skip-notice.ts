// Vitest's global set-up. What it returns runs last, where a notice is not lost among the results.
import { findChromium, NO_CHROMIUM } from '../../scripts/chromium.mjs';

export const skipsBrowser = findChromium() === null && process.env.MANAFOLD_NO_SKIP !== '1';

export default function setup() {
  return () => {
    if (skipsBrowser) console.error(`The browser tests were SKIPPED. ${NO_CHROMIUM}\n`);
  };
}
