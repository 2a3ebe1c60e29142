import type { Mark } from '../choice/choice.ts';

const MARK_WORDS: Readonly<Record<NonNullable<Mark>, string>> = {
  playable: 'can be used',
  usable: 'can make mana',
  targetable: 'can be chosen',
  selected: 'chosen',
};

interface Pressable {
  readonly type: 'button';
  readonly 'data-ids': string;
  readonly 'data-mark': NonNullable<Mark> | undefined;
  readonly 'aria-label': string;
}

/** The attributes of anything that stands for players or objects. The table handles its clicks, hovers and keys. */
export function pressable(ids: readonly number[], mark: Mark, words: readonly (string | null | false)[]): Pressable {
  return {
    type: 'button',
    'data-ids': ids.join(' '),
    'data-mark': mark ?? undefined,
    'aria-label': [...words, mark && MARK_WORDS[mark]].filter(Boolean).join(', '),
  };
}
