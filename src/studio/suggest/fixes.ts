// The phrasings to offer for a paragraph that cannot be read.
import { distance } from 'fastest-levenshtein';
import { difference } from '../../catalog/import/traced-text.ts';
import { suggest } from '../../input/suggest.ts';
import { SUBTYPES } from '../../language/subtypes.ts';
import { pluralOf } from '../../text/index.ts';
import { attempt, type Paragraph } from '../paragraphs.ts';
import type { Fix, Span } from '../review.ts';
import { isUnknown } from './phrasebook.ts';
import { phrasingsNear, type Search } from './search.ts';
import { wordsOf } from './words.ts';

const MOST_FIXES = 4;
const MOST_CHECKED = 8;
const CONTEXT = 40;
const MOST_SLIPS = 2;
/** "Kindle 2 (When ...)". */
const EXPLAINED_KEYWORD = /^\S+(?: \S+){0,2} \(([^()\n]{1,300})\)/;

function fixTo(phrasing: string, typed: string, start: number): Fix {
  const { from, to, insert } = difference(typed, phrasing);
  // Whole words are shown as changed, and where some were only taken out, their neighbours.
  const head = phrasing.slice(0, from).replace(insert === '' ? /\S* ?$/ : /\S*$/, '').length;
  const end = from + insert.length;
  const tail = end + (insert.endsWith(' ') ? 0 : phrasing.slice(end).search(/[\s.,:]|$/));
  const [before, after] = [phrasing.slice(0, head), phrasing.slice(tail)];
  const shown = [
    before.length > 2 * CONTEXT ? before.slice(-CONTEXT).replace(/^\S*/, '…') : before,
    phrasing.slice(head, tail),
    after.length > 2 * CONTEXT ? after.slice(0, CONTEXT).replace(/\S*$/, '…') : after,
  ] as const;
  return { field: 'text', from: start + from, to: start + to, insert, shown };
}

/** A capitalised word that nobody knows may be the designer's own creature type. */
function inventions({ text, setting }: Paragraph, { book }: Search): Fix[] {
  const word = wordsOf(text, setting.bearer.name).find(
    (each) => isUnknown(each, book) && /^\p{Lu}/u.test(each.text),
  )?.text;
  if (word === undefined) return [];
  const singulars = [word.replace(/ies$/, 'y'), word.slice(0, -1), word.slice(0, -2)].filter(
    (each) => pluralOf(each) === word,
  );
  const subtype = [...singulars, word].find(
    (each) => 'abilities' in attempt(text, { ...setting, newSubtypes: [...setting.newSubtypes, each] }),
  );
  if (subtype === undefined) return [];
  return [
    { field: 'newSubtypes', from: 0, to: 0, insert: `${subtype} `, shown: ['Make ', subtype, ' a new creature type'] },
  ];
}

/** A keyword that nobody knows may be the designer's own, and then its reminder text says what it does. */
function writtenOut({ setting }: Paragraph, typed: string, from: number, search: Search): Fix[] {
  const [whole, reminder] = EXPLAINED_KEYWORD.exec(typed.slice(from)) ?? [];
  if (whole === undefined || reminder === undefined) return [];
  return phrasingsNear(reminder, setting, search)
    .slice(0, 1)
    .map((insert) => ({ field: 'text', from, to: from + whole.length, insert, shown: ['', insert, ''] }));
}

/** `span` is the paragraph's in `typed`. `isSound` says whether the validator has nothing new against a whole text. */
export function fixesFor(
  paragraph: Paragraph,
  typed: string,
  span: Span,
  search: Search,
  isSound: (text: string) => boolean,
): Fix[] {
  const source = typed.slice(span.from, span.to);
  const phrasings = phrasingsNear(source, paragraph.setting, search)
    .slice(0, MOST_CHECKED)
    .filter((phrasing) => isSound(typed.slice(0, span.from) + phrasing + typed.slice(span.to)))
    .map((phrasing) => fixTo(phrasing, source, span.from));
  const invented = inventions(paragraph, search);
  const isLikely = invented.some(({ insert }) => suggest(insert, SUBTYPES.creature) === undefined);
  const isMisspelt = phrasings.some(({ from, to, insert }) => distance(typed.slice(from, to), insert) <= MOST_SLIPS);
  const explained = isMisspelt
    ? []
    : writtenOut(paragraph, typed, span.from, search).filter(({ from, to, insert }) =>
        isSound(typed.slice(0, from) + insert + typed.slice(to)),
      );
  return (explained.length > 0 ? explained : phrasings)
    .slice(0, MOST_FIXES)
    .toSpliced(isLikely ? 0 : MOST_FIXES, 0, ...invented);
}
