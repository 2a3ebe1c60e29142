// The `order` step: triggers, replacement effects, and cards that go into a library.
import type { Entity, OptionDecision, OrderDecision } from '../../engine/index.ts';
import { illegal } from '../failure.ts';
import { describeQuestion, entitiesOnOffer, explicitForm, type Question, questionOf } from '../questions.ts';
import { denotes, inBrief, matching, namesOf, objectsCalled, placesOf, requireKnown } from '../references.ts';
import type { StepOf } from '../schema/step.ts';
import type { Table } from '../table.ts';
import { hasDefault, takeDefault } from './defaults.ts';
import { takeDefaults } from './passing.ts';

function isFor(table: Table, { by, order }: StepOf<'order'>, question: Question): boolean {
  if (question.seat !== by || explicitForm(question) !== 'order') return false;
  const offered = entitiesOnOffer(question);
  return order.length === 0 || order.some((reference) => matching(table, reference, offered).length > 0);
}

function orderItems(table: Table, question: OrderDecision, references: readonly string[]): void {
  const order = placesOf(table, references, entitiesOnOffer(question));
  table.answer({ kind: 'order', order }, describeQuestion(table, question));
}

/** An effect that is not on offer yet may come to apply once another has (CR 616.1f). */
function orderReplacements(table: Table, question: OptionDecision, references: readonly string[]): void {
  const offered = entitiesOnOffer(question);
  const replaces = (reference: string): boolean =>
    objectsCalled(table, reference).some(({ abilities }) =>
      abilities.some((ability) => typeof ability === 'object' && ability.kind === 'replacement'),
    );
  const places = placesOf(table, references, offered);
  const isWhole = offered.every((source) => places.some((place) => offered[place] === source));
  if (!isWhole || references.some((reference, index) => places[index] === -1 && !replaces(reference)))
    throw illegal(`The order must list each effect on offer, and no other. ${describeQuestion(table, question)}.`);
  table.note({ replacements: references });
  const first = question.options[places.find((place) => place >= 0) ?? 0];
  if (first === undefined) takeDefault(table, question);
  else table.answer({ kind: 'option', values: [first.value] });
}

/** Whether the references stand in this order among `entities`, which are from the top down. */
function follows(table: Table, references: readonly string[], entities: readonly Entity[]): boolean {
  let next = 0;
  for (const entity of entities) {
    const reference = references[next];
    if (reference !== undefined && denotes(table, reference, entity)) next++;
  }
  return next === references.length;
}

/** With nothing to ask, the order must at least not be the opposite of what happened. */
function checkAgainstStack(table: Table, { by, order }: StepOf<'order'>): void {
  const { stack, objects } = table.view;
  const abilities = stack.filter((id) => objects[id]?.kind === 'ability' && objects[id].controller === by).reverse();
  const stacked = order.filter((reference) => matching(table, reference, abilities).length > 0);
  if (!follows(table, stacked, abilities))
    throw illegal(`There is nothing to order, and the stack resolves as ${inBrief(namesOf(table, abilities))}.`);
}

export function order(table: Table, step: StepOf<'order'>): void {
  const first = questionOf(table);
  const passedOver = first !== null && explicitForm(first) === 'order' ? describeQuestion(table, first) : null;
  takeDefaults(table, (later, question) => hasDefault(later, question) && !isFor(later, step, question));
  requireKnown(table, step.order);
  const question = questionOf(table);
  if (question?.kind === 'order') orderItems(table, question, step.order);
  else if (question?.kind === 'option' && question.reason === 'replacement')
    orderReplacements(table, question, step.order);
  else if (passedOver !== null) throw illegal(`That is not the order that is asked for. ${passedOver}.`);
  else checkAgainstStack(table, step);
}
