// The `assign` step: combat damage among several recipients.
import { type DivideDecision, defaultShares } from '../../engine/index.ts';
import { Fault, illegal } from '../failure.ts';
import { type Question, questionOf } from '../questions.ts';
import { denotes, matching, nameOf, pickEach, placesOf, requireKnown } from '../references.ts';
import type { Pairs } from '../schema/forms.ts';
import type { StepOf } from '../schema/step.ts';
import { letterOf } from '../schema/words.ts';
import type { Blows, Table } from '../table.ts';
import { hasDefault } from './defaults.ts';
import { takeDefaults } from './passing.ts';
import { sharesFor } from './picks.ts';
import { playedOut } from './verify.ts';

type AssignStep = StepOf<'assign'>;

function isFor(table: Table, { by, assign }: AssignStep, question: Question | null): question is DivideDecision {
  if (question?.kind !== 'divide' || question.reason !== 'combat' || question.seat !== by) return false;
  const sources = question.divisions.map(({ source }) => source);
  return assign.length === 0 || assign.some(([reference]) => matching(table, reference, sources).length > 0);
}

function referencesOf({ assign }: AssignStep): string[] {
  return assign.flatMap(([source, shares]) => [source, ...shares.map(([recipient]) => recipient)]);
}

function agrees(blows: Blows, source: number, shares: Pairs<number>): boolean {
  const totals = new Map<number, number>();
  for (const each of blows.dealt)
    if (each.source === source) totals.set(each.recipient, (totals.get(each.recipient) ?? 0) + each.amount);
  const given = shares.filter(([, share]) => share !== 0);
  const hit = [...totals.keys()].filter((recipient) => totals.get(recipient) !== 0);
  const recipients = pickEach(
    blows,
    given.map(([reference]) => reference),
    hit,
  );
  return recipients?.length === hit.length && recipients.every((each, index) => totals.get(each) === given[index]?.[1]);
}

/** Where there was nothing to ask, the step must say what happened. */
function checkDealt({ notes }: Table, by: number, [reference, shares]: AssignStep['assign'][number]): void {
  const strikes = notes.blows.flatMap((blows) =>
    [...new Set(blows.dealt.map(({ source }) => source))]
      .filter((source) => blows.view.objects[source]?.controller === by && denotes(blows, reference, source))
      .map((source) => ({ blows, source })),
  );
  if (strikes.some(({ blows, source }) => agrees(blows, source, shares))) return;
  const last = strikes.at(-1);
  if (last === undefined) throw illegal(`${letterOf(by)} has no combat damage of ${reference} to assign.`);
  const dealt = last.blows.dealt
    .filter(({ source }) => source === last.source)
    .map(({ recipient, amount }) => `${amount} to ${nameOf(last.blows, recipient)}`);
  throw illegal(`There is no choice for ${reference}, which assigned ${dealt.join(' and ')}.`);
}

function divide(table: Table, step: AssignStep, { divisions }: DivideDecision): void {
  requireKnown(table, referencesOf(step));
  const places = placesOf(
    table,
    step.assign.map(([reference]) => reference),
    divisions.map(({ source }) => source),
  );
  const shares = divisions.map((division, place) => {
    const given = step.assign[places.indexOf(place)];
    return given === undefined ? defaultShares(division) : sharesFor(table, given[1], division);
  });
  table.answer({ kind: 'divide', shares });
  for (const each of step.assign.filter((_, index) => places[index] === -1))
    checkDealt(playedOut(table), step.by, each);
}

export function assign(table: Table, step: AssignStep): void {
  takeDefaults(table, (later, question) => !isFor(later, step, question) && hasDefault(later, question));
  const question = questionOf(table);
  if (isFor(table, step, question)) {
    divide(table, step, question);
    return;
  }
  const [blows] = table.notes.blows;
  if (blows === undefined) throw new Fault('error', 'No combat damage is being assigned. Advance to its step first.');
  requireKnown(blows, referencesOf(step));
  for (const each of step.assign) checkDealt(table, step.by, each);
}
