// What is said of rules text, at the characters that were typed.
import type { TracedText } from '../catalog/import/traced-text.ts';
import { quote } from '../input/input-error.ts';
import type { Face } from '../language/card.ts';
import { isRecord, nodesIn } from '../language/nodes.ts';
import { listOf } from '../language/vocabulary.ts';
import { GRAMMAR_WORDS } from '../text/index.ts';
import type { FaceRemark } from './face-remarks.ts';
import type { Paragraph } from './paragraphs.ts';
import { type Span, UNREADABLE } from './review.ts';
import { isPlainWord, SUBTYPE_SPELLINGS, type Word, wordsOf } from './suggest/words.ts';

/** A kind of counter may be any word, and so may a name. */
function isStrange(word: Word, next: Word | undefined, isAtStop: boolean): boolean {
  const isFree = next?.key.startsWith('counter') || (!isAtStop && word.text !== word.key);
  const stem = word.key.replace(/^non-?|'s$|walk$|cycling$/, '');
  return (
    isPlainWord(word) &&
    !isFree &&
    ![word.key, stem].some((key) => GRAMMAR_WORDS.has(key) || SUBTYPE_SPELLINGS.has(key))
  );
}

/** A word that no rule has is to blame by itself. Otherwise it is the rest of the sentence, or its last word. */
function blame({ text, setting, isTooIntricate }: Paragraph, stop: number): Span & { say: (words: string) => string } {
  if (isTooIntricate)
    return { from: 0, to: text.length, say: () => 'This is too intricate to read. Use shorter sentences.' };
  const words = wordsOf(text, setting.bearer.name);
  const word = words.find(({ to }) => to > stop);
  if (word === undefined || word.key === '.') {
    const { from, to } = words.findLast((each) => each.to <= stop && each.key !== '.') ?? { from: 0, to: text.length };
    return { from, to, say: (last) => `The sentence cannot end at ${last}.` };
  }
  if (words[words.indexOf(word) - 1]?.text.toLowerCase() === word.text.toLowerCase())
    return { ...word, say: (doubled) => `The word ${doubled} is there twice.` };
  const end = word.to + text.slice(word.to).search(/[.\n]|$/);
  // The reader gives up early on a phrase whose later words are missing.
  const strange = words.find(
    (each, index) => each.to > stop && each.to <= end && isStrange(each, words[index + 1], each === word),
  );
  if (strange !== undefined && strange === words[0] && text.startsWith(' — ', strange.to))
    return { ...strange, say: (label) => `${label} is not a known keyword or ability word.` };
  if (strange !== undefined) return { ...strange, say: (unknown) => `The word ${unknown} is not known.` };
  return { from: word.from, to: end, say: (rest) => `Reading stopped at ${rest}.` };
}

export function unreadRemark(paragraph: Paragraph, stop: number, tidy: TracedText, typed: string): FaceRemark {
  const { from, to, say } = blame(paragraph, stop);
  const span = tidy.origin(paragraph.from + from, paragraph.from + to);
  return {
    violation: UNREADABLE,
    field: 'text',
    span,
    message: say(quote(typed.slice(span.from, span.to))),
    fixes: [],
  };
}

export function reminderHints(typed: string): FaceRemark[] {
  const reminder = /\([^()]{6,}\)/.exec(typed);
  if (reminder === null) return [];
  const span = { from: reminder.index, to: reminder.index + reminder[0].length };
  const message = 'Words in parentheses are reminder text, and do nothing.';
  return [{ violation: null, field: 'text', span, message, fixes: [] }];
}

/** A boost with no duration lasts for the rest of the game (CR 611.2a), which is seldom meant. */
export function durationHints({ abilities }: Face): FaceRemark[] {
  const isEndless = nodesIn(abilities).some(
    ({ until, change }) => until === 'indefinitely' && isRecord(change) && ('power' in change || 'toughness' in change),
  );
  if (!isEndless) return [];
  const message = 'The change to power and toughness has no end, so it outlasts the turn.';
  return [
    { violation: null, field: 'text', message, hint: 'Add "until end of turn" if that is not meant.', fixes: [] },
  ];
}

/** Players say "play" of any card, but the event is only ever a land's. */
export function playHints({ types, abilities = [] }: Face): FaceRemark[] {
  const awaitsPlay = abilities.some(
    (each) =>
      typeof each === 'object' &&
      each.kind === 'triggered' &&
      listOf(each.when).some((when) => 'event' in when && when.event === 'play' && when.subject === 'this'),
  );
  if (!awaitsPlay || types.includes('land')) return [];
  const message = 'Only a land is "played", so this will never trigger.';
  return [
    {
      violation: null,
      field: 'text',
      message,
      hint: 'Write "When ~ enters" or "When you cast this spell".',
      fixes: [],
    },
  ];
}
