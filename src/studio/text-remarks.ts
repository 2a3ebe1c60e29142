// What is said of rules text, at the characters that were typed.
import type { TracedText } from '../catalog/import/traced-text.ts';
import { quote } from '../language/input-error.ts';
import type { FaceRemark } from './face-remarks.ts';
import type { Paragraph } from './paragraphs.ts';
import { UNREADABLE } from './review.ts';

export function unreadRemark({ from, text }: Paragraph, stop: number, tidy: TracedText): FaceRemark {
  const [rest = ''] = /^[^.\n]*/.exec(text.slice(stop).replace(/^\n/, ' ')) ?? [];
  const endsEarly = rest.trim() === '';
  const start = endsEarly ? Math.max(0, text.slice(0, stop).trimEnd().search(/\S+$/)) : stop;
  const words = text.slice(start, endsEarly ? Math.max(stop, 1) : stop + rest.length);
  const message = endsEarly ? `The sentence cannot end at ${quote(words)}.` : `Reading stopped at ${quote(words)}.`;
  const span = tidy.origin(from + start, from + start + words.length);
  return { violation: UNREADABLE, field: 'text', span, message, fixes: [] };
}

export function reminderHints(typed: string): FaceRemark[] {
  const reminder = /\([^()]{6,}\)/.exec(typed);
  if (reminder === null) return [];
  const span = { from: reminder.index, to: reminder.index + reminder[0].length };
  return [
    {
      violation: null,
      field: 'text',
      span,
      message: 'Words in parentheses are reminder text, and do nothing.',
      fixes: [],
    },
  ];
}
