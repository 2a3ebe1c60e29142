import { distance } from 'fastest-levenshtein';
import { suggest } from '../input/suggest.ts';

/** Many cards share a long word, so a name that is further off than this is another card's, and no slip. */
const MOST_SLIPS = 3;

/** The name that was probably misspelt, cut short or run on. */
export function nearestSlug(slug: string, slugs: Iterable<string>): string | undefined {
  const near = suggest(slug, slugs);
  if (near === undefined) return undefined;
  const [written, meant] = [slug.replaceAll('-', ''), near.replaceAll('-', '')];
  return meant.includes(written) || written.startsWith(meant) || distance(written, meant) <= MOST_SLIPS
    ? near
    : undefined;
}
