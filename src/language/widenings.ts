/**
 * One line for each time that the language grew and old data stayed valid, as with a new keyword, verb or optional field.
 * `tests/stored/shape.test.ts` gives the line to add. A released line is never removed.
 */
export const WIDENINGS: string[] = [
  // 'FINGERPRINT', // what was added
];

/** What is stored with words of the language carries this, so that a release which lacks some of them refuses it. */
export function languageRevision(): number {
  return WIDENINGS.length + 1;
}
