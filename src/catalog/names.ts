const SPELLED_OUT: Readonly<Record<string, string>> = { æ: 'ae', œ: 'oe', ß: 'ss', ø: 'o' };

/** A card's file name without `.json`, and the key under which any spelling of its name is found. */
export function slugOf(name: string): string {
  const slug = name
    .replace(/['‘’ʼ`´]/g, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/[æœßø]/g, (letter) => SPELLED_OUT[letter] ?? letter)
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
  // A name may be all punctuation.
  return slug === '' ? name.trim() : slug;
}
