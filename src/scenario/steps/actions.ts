// Playing a land, casting and activating.
import type { Action, ObjectView, Seat } from '../../engine/index.ts';
import type { Ability } from '../../language/ability.ts';
import { firstLegal, illegal } from '../failure.ts';
import { nameOf, objectsCalled } from '../references.ts';
import type { Choices, StepOf } from '../schema/step.ts';
import { letterOf } from '../schema/words.ts';
import type { Table } from '../table.ts';
import { announce } from './announce.ts';
import { verifyChoices } from './verify.ts';

export type ActionStep = StepOf<'play' | 'cast' | 'activate'>;

export function subjectOf(step: ActionStep): string {
  return step.kind === 'play' ? step.play : step.kind === 'cast' ? step.cast : step.activate;
}

function actionOn(step: ActionStep, { id }: ObjectView): Action {
  if (step.kind === 'activate') return { kind: 'activate', source: id, ability: step.ability - 1 };
  return { kind: step.kind, card: id };
}

function abilitiesUsed(step: ActionStep, { activated, abilities }: ObjectView): readonly Ability[] {
  if (step.kind === 'activate') return activated.slice(step.ability - 1, step.ability);
  return abilities.filter((each) => typeof each === 'object' && ['spell', 'additional_cost'].includes(each.kind));
}

function choicesOf(step: ActionStep): Choices {
  if (step.kind === 'play') return {};
  return { ...step, targets: step.targets ?? step.divide?.map(([reference]) => reference) };
}

function attempt(table: Table, step: ActionStep, object: ObjectView): Table {
  const before = table.sight;
  const choices = choicesOf(step);
  const fork = table.fork();
  fork.answer(actionOn(step, object));
  return announce(fork, {
    choices,
    // A division that the step does not give is left as a question.
    includes: (_, { kind, cancellable }) => cancellable && (kind !== 'divide' || choices.divide !== undefined),
    verify: (after) => verifyChoices(before, after, object.id, abilitiesUsed(step, object), choices),
  });
}

/** Of several objects that will not do, the one that was most likely meant. */
function likeliest(objects: readonly ObjectView[], seat: Seat, { kind }: ActionStep): ObjectView | undefined {
  const own = objects.filter(({ controller }) => controller === seat);
  return own.find(({ zone }) => zone === (kind === 'activate' ? 'battlefield' : 'hand')) ?? own[0] ?? objects[0];
}

/** The player has priority. */
export function act(table: Table, step: ActionStep): void {
  const reference = subjectOf(step);
  const objects = objectsCalled(table, reference);
  const whyNot = (object: ObjectView): string | null => table.game.whyNot(step.by, actionOn(step, object));
  const played = firstLegal(
    objects.filter((object) => whyNot(object) === null),
    (object) => attempt(table, step, object),
    () => {
      const meant = likeliest(objects, step.by, step);
      const what = meant ? `${nameOf(table, meant.id)} (${letterOf(meant.controller)}'s ${meant.zone})` : reference;
      return illegal(`${letterOf(step.by)} cannot ${step.kind} ${what}. ${meant ? whyNot(meant) : 'It is not there.'}`);
    },
  );
  table.adopt(played);
}
