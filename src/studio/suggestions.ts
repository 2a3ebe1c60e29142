// A review with other phrasings for the paragraphs that cannot be read.
import { tidyText } from '../catalog/import/tidy-text.ts';
import { readParagraphs } from './paragraphs.ts';
import { isFault, type Remark, type Review, UNREADABLE } from './review.ts';
import { reviewTyped } from './review-typed.ts';
import { fixesFor } from './suggest/fixes.ts';
import { bundledPhrasebook, type Phrasebook } from './suggest/phrasebook.ts';
import { facesOf, type TypedCard } from './typed-card.ts';

const MOST_PARAGRAPHS = 6;
const LONGEST_PARAGRAPH = 600;
const SEARCH_MS = 2500;

interface SuggestionOptions {
  readonly book?: Phrasebook;
  /** For the whole card. When it is spent, what has been found is offered. */
  readonly searchMs?: number;
}

function isUnread({ violation, span }: Remark): boolean {
  return violation === UNREADABLE && span !== undefined;
}

/** Violations that an unread paragraph had kept hidden elsewhere are not a phrasing's doing. */
function isSoundAt(card: TypedCard, face: number, text: string, from: number, to: number): boolean {
  const faces = card.faces.map((each, index) => (index === face ? { ...each, text } : each));
  return !reviewTyped({ ...card, faces }).remarks.some(
    (remark) =>
      isFault(remark) &&
      remark.face === face &&
      remark.field === 'text' &&
      (remark.span ? remark.span.from < to && remark.span.to > from : remark.violation !== 'MalformedCard'),
  );
}

export function reviewWithSuggestions(card: TypedCard, options: SuggestionOptions = {}): Review {
  const review = reviewTyped(card);
  const { sketch } = review;
  const unread = review.remarks.filter(isUnread).slice(0, MOST_PARAGRAPHS);
  if (sketch === null || unread.length === 0) return review;
  const { book = bundledPhrasebook(), searchMs = SEARCH_MS } = options;
  const deadline = performance.now() + searchMs;

  const suggested = (remark: Remark): Remark => {
    const { abilities: _, ...bearer } = facesOf(sketch)[remark.face] ?? sketch;
    const typed = card.faces[remark.face]?.text ?? '';
    const tidy = tidyText(typed, bearer);
    const paragraph = readParagraphs(tidy.text, bearer, sketch.new_subtypes ?? []).findLast(
      ({ from, to }) => tidy.origin(from, to).from <= (remark.span?.from ?? 0),
    );
    if (paragraph === undefined || paragraph.isTooIntricate || paragraph.text.length > LONGEST_PARAGRAPH) return remark;
    const span = tidy.origin(paragraph.from, paragraph.to);
    const share = (deadline - performance.now()) / (unread.length - unread.indexOf(remark));
    const until = performance.now() + share;
    const isSound = (text: string): boolean =>
      performance.now() < deadline + searchMs &&
      isSoundAt(card, remark.face, text, span.from, span.to + text.length - typed.length);
    const fixes = fixesFor(paragraph, typed, span, { book, hasTime: () => performance.now() < until }, isSound);
    const hint =
      fixes.length > 0
        ? 'Did you mean:'
        : 'No close phrasing was found. Word it as a recent card does; some mechanics are not supported.';
    return { ...remark, hint, fixes };
  };
  return { ...review, remarks: review.remarks.map((remark) => (unread.includes(remark) ? suggested(remark) : remark)) };
}
