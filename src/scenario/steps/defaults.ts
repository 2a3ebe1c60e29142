// The questions that a scenario need not answer.
import { askerIn, type SelectDecision } from '../../engine/index.ts';
import { explicitForm, isUnasked, type Question } from '../questions.ts';
import { denotes, matching } from '../references.ts';
import type { Table } from '../table.ts';
import { manaOption, neededMana } from './mana.ts';

/** Whether the next step that does anything is an `answer` that suits this question. */
function isAwaited(table: Table, question: Question): boolean {
  const next = table.notes.upcoming.find(({ kind }) => kind !== 'expect' && kind !== 'refuse');
  if (next?.kind !== 'answer' || next.by !== question.seat || next.answer.form !== 'list') return false;
  const [word] = next.answer.words;
  if (word === undefined) return false;
  if (question.kind === 'option') return manaOption(question, word) !== undefined;
  return question.kind === 'select' && question.groups.some(({ options }) => matching(table, word, options).length > 0);
}

export function goesUnasked(table: Table, question: Question): boolean {
  return isUnasked(question) && !isAwaited(table, question);
}

export function hasDefault(table: Table, question: Question): boolean {
  return explicitForm(question) !== null || goesUnasked(table, question);
}

/** What the creature behind the effect attacks (or the one that it is attached to), or else the first opponent. */
function likelyDefender({ view }: Table, question: SelectDecision): number[] {
  const options = question.groups[0]?.options ?? [];
  const cause = askerIn(view, question);
  const permanent = cause?.stack ? view.objects[cause.stack.source] : cause;
  const host = permanent?.attachedTo == null ? cause : view.objects[permanent.attachedTo];
  const attacked = permanent?.attacking ?? host?.attacking;
  return attacked != null && options.includes(attacked) ? [attacked] : options.slice(0, 1);
}

export function takeDefault(table: Table, question: Question): void {
  if (question.kind === 'select') table.answer({ kind: 'select', picks: [likelyDefender(table, question)] });
  else if (question.kind !== 'option') table.answerByDefault();
  else if (question.reason === 'mana') table.answer({ kind: 'option', values: neededMana(table, question) });
  else {
    const listed = table.notes.replacements.flatMap((reference) =>
      question.options.filter(({ source }) => source !== undefined && denotes(table, reference, source)),
    );
    table.answer({ kind: 'option', values: [...listed, ...question.options].slice(0, 1).map(({ value }) => value) });
  }
}
