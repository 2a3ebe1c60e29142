// The `answer` step.
import { slugOf } from '../../catalog/names.ts';
import type { ConfirmDecision, OptionDecision, SelectDecision } from '../../engine/index.ts';
import { didYouMean, suggest } from '../../input/suggest.ts';
import { Fault, illegal } from '../failure.ts';
import { counterOf, describeQuestion, entitiesOnOffer, explicitForm, type Question, questionOf } from '../questions.ts';
import { denotes, inBrief, namesExactly, requireKnown } from '../references.ts';
import type { AnswerValue, StepOf } from '../schema/step.ts';
import { letterOf } from '../schema/words.ts';
import type { Table } from '../table.ts';
import { announce } from './announce.ts';
import { manaOption } from './mana.ts';
import { divisionFor, picksFor } from './picks.ts';
import { firstNewEntry, playedOut, verifyTargets } from './verify.ts';

function wrongForm(table: Table, question: Question, wanted: string): Fault {
  return illegal(`The answer must be ${wanted}. ${describeQuestion(table, question)}.`);
}

/** The engine asks for targets that depend on each other one group at a time. */
function chooseTargets(table: Table, { source }: SelectDecision, targets: readonly string[]): void {
  const before = table.sight;
  const chosen = announce(table, {
    choices: { targets },
    includes: (later, question) =>
      question.reason === 'targets' && question.source === source && firstNewEntry(before, later) === undefined,
    verify: (after) => {
      const entry = firstNewEntry(before, after) ?? firstNewEntry(before, playedOut(after));
      verifyTargets(before, targets, entry?.stack?.targets ?? []);
    },
  });
  table.adopt(chosen);
}

/** A kind of counter, what holds it, or both: `charge on relic`. */
function counterOption(table: Table, { options }: OptionDecision, word: string): string | undefined {
  return options.find((option) => {
    const kind = counterOf(option);
    const holder = word.startsWith(`${kind} on `) ? word.slice(`${kind} on `.length) : word;
    return word === kind || (option.source !== undefined && denotes(table, holder, option.source));
  })?.value;
}

/** The engine asks once for each token, for each mana of a combination, and for each counter to remove. */
function answerEach(table: Table, first: Question, words: readonly string[]): void {
  if (words.length === 0) throw wrongForm(table, first, 'at least one choice');
  for (const word of words) {
    const question = questionOf(table);
    if (question?.reason !== first.reason) throw illegal(`${inBrief(words)} is more than is asked for.`);
    if (question.kind === 'select') table.answer({ kind: 'select', picks: picksFor(table, [word], question) });
    else if (question.kind === 'option') {
      const value = question.reason === 'counter' ? counterOption(table, question, word) : manaOption(question, word);
      table.answer({ kind: 'option', values: [value ?? word] }, describeQuestion(table, question));
    }
  }
}

/** A number, "yes" or "no" is an answer of the wrong kind, and not a reference that matches nothing. */
function requireReferences(table: Table, question: Question, words: readonly string[], wanted: string): void {
  if (words.some((word) => /^(-?\d+|yes|no)$/i.test(word) && !table.labels.has(word)))
    throw wrongForm(table, question, wanted);
  requireKnown(table, words);
}

function pick(table: Table, question: SelectDecision, references: readonly string[]): void {
  requireReferences(table, question, references, 'a list of references');
  if (references.length === 0 && table.notes.isCommitted) throw illegal('It was accepted, and cannot be declined now.');
  if (question.reason === 'targets') chooseTargets(table, question, references);
  else if (question.reason === 'defender') answerEach(table, question, references);
  else table.answer({ kind: 'select', picks: picksFor(table, references, question) });
}

/** `true` to a pick that may be declined takes the only pick, or leaves the pick to the next answer. */
function accept(table: Table, question: SelectDecision): void {
  const { groups, optional } = question;
  if (table.notes.isCommitted || !(optional || groups.every(({ min }) => min === 0)))
    throw wrongForm(table, question, 'a list');
  if (groups.every(({ options, min }) => options.length <= Math.max(1, min)))
    table.answer({ kind: 'select', picks: groups.map(({ options, max }) => options.slice(0, max)) });
  else table.note({ isCommitted: true });
}

function select(table: Table, question: SelectDecision, value: AnswerValue): void {
  if (value.form === 'shares') throw wrongForm(table, question, 'a list');
  if (value.form === 'list') pick(table, question, value.words);
  else if (value.yes) accept(table, question);
  else pick(table, question, []);
}

/** A list accepts by naming what it is about, or what is picked next; an empty one declines. */
function confirm(table: Table, question: ConfirmDecision, value: AnswerValue): void {
  if (value.form === 'shares') throw wrongForm(table, question, 'true or false');
  if (value.form === 'truth' || value.words.length === 0) {
    table.answer({ kind: 'confirm', yes: value.form === 'truth' && value.yes });
    const next = questionOf(table);
    if (question.effect?.do === 'search' && next?.kind === 'select' && next.effect === question.effect) {
      if (next.seat === question.seat && next.groups.every(({ options }) => options.length === 1)) accept(table, next);
    }
    return;
  }
  requireReferences(table, question, value.words, 'true or false');
  const about = entitiesOnOffer(question);
  const isAbout = namesExactly(
    table,
    value.words,
    about.length > 0 || question.source === null ? about : [question.source],
  );
  const fault = wrongForm(table, question, 'true or false');
  if (!isAbout && about.length > 0) throw fault;
  table.answer({ kind: 'confirm', yes: true });
  if (isAbout) return;
  const next = questionOf(table);
  if (next?.kind !== 'select' || next.seat !== question.seat || next.source !== question.source) throw fault;
  pick(table, next, value.words);
}

function optionValue(table: Table, question: OptionDecision, word: string): string {
  const values = question.options.map(({ value }) => value);
  const slug = slugOf(word);
  const value =
    values.find((each) => each === word) ?? values.find((each) => !/\d/.test(word) && slugOf(each) === slug);
  if (value !== undefined) return value;
  const hint = question.reason === 'mode' ? '' : didYouMean(suggest(word, values));
  throw illegal(`${word} is not on offer. ${describeQuestion(table, question)}. ${hint}`);
}

function reply(table: Table, question: Question, value: AnswerValue): void {
  const asked = describeQuestion(table, question);
  if (question.kind === 'select') select(table, question, value);
  else if (question.kind === 'confirm') confirm(table, question, value);
  else if (question.kind === 'divide') {
    if (value.form !== 'shares') throw wrongForm(table, question, 'a map of shares');
    requireKnown(
      table,
      value.shares.map(([reference]) => reference),
    );
    table.answer({ kind: 'divide', shares: divisionFor(table, value.shares, question) }, asked);
  } else if (value.form !== 'list') throw wrongForm(table, question, 'one of the options');
  else if (question.reason === 'mana' || question.reason === 'counter') answerEach(table, question, value.words);
  else if (question.kind === 'option')
    table.answer({ kind: 'option', values: value.words.map((word) => optionValue(table, question, word)) }, asked);
  else if (!/^-?\d+$/.test(value.words.join(' '))) throw wrongForm(table, question, 'a number');
  else table.answer({ kind: 'number', value: Number(value.words[0]) }, asked);
}

export function answer(table: Table, { by, answer: value }: StepOf<'answer'>): void {
  const question = questionOf(table);
  if (question === null)
    throw new Fault('error', 'No question is pending. One with a single legal answer is not asked.');
  if (question.seat !== by) throw illegal(`${letterOf(by)} is not asked. ${describeQuestion(table, question)}.`);
  const form = explicitForm(question);
  if (form !== null) throw wrongForm(table, question, `an "${form}" step`);
  reply(table, question, value);
}
