// Playing a land, casting, activating and turning face up.
import { slugOf } from '../../catalog/names.ts';
import { type Action, type ObjectView, type Seat, turnsUp } from '../../engine/index.ts';
import type { Ability } from '../../language/ability.ts';
import { firstLegal, illegal } from '../failure.ts';
import { questionOf } from '../questions.ts';
import { nameOf, objectsCalled, parseReference, requireKnown } from '../references.ts';
import type { Choices, StepOf } from '../schema/step.ts';
import { letterOf } from '../schema/words.ts';
import type { Table } from '../table.ts';
import { abilityIndex } from './ability.ts';
import { announce } from './announce.ts';
import { methodFor } from './method.ts';
import { verifyChoices } from './verify.ts';

export type ActionStep = StepOf<'play' | 'cast' | 'activate' | 'turn_up'>;

function subjectOf(step: ActionStep): string {
  if (step.kind === 'turn_up') return step.turn_up;
  return step.kind === 'play' ? step.play : step.kind === 'cast' ? step.cast : step.activate;
}

/** A card that is played also goes by its second face, and one that is turned up by the name that it will show. */
export function candidatesOf(table: Table, step: ActionStep): ObjectView[] {
  const reference = subjectOf(step);
  const { seat, word } = parseReference(reference);
  const hiddenName = ({ card, faceDown }: ObjectView): string | null | undefined =>
    step.kind === 'turn_up' ? (faceDown ? card : null) : table.cards.get(card ?? '')?.back?.name;
  const others = Object.values(table.view.objects)
    .filter(({ departed, controller }) => step.kind !== 'activate' && !departed && (seat ?? controller) === controller)
    .filter((object) => !table.labels.has(word) && slugOf(hiddenName(object) ?? '') === slugOf(word));
  if (others.length === 0) requireKnown(table, [reference]);
  return [...new Set([...objectsCalled(table, reference), ...others])];
}

function indexOf({ kind, ability }: StepOf<'activate' | 'turn_up'>, { activated }: ObjectView): number {
  return abilityIndex(activated, ability, kind === 'turn_up' ? turnsUp : undefined);
}

function actionOn(step: ActionStep, object: ObjectView): Action {
  if (step.kind === 'play' || step.kind === 'cast') return { kind: step.kind, card: object.id };
  return { kind: 'activate', source: object.id, ability: indexOf(step, object) };
}

function abilitiesUsed(step: ActionStep, object: ObjectView): readonly Ability[] {
  if (step.kind === 'play' || step.kind === 'cast') return object.abilities;
  return object.activated.filter((_, index) => index === indexOf(step, object));
}

function choicesOf(step: ActionStep): Choices {
  if (step.kind === 'play') return { method: step.method };
  return { ...step, targets: step.targets ?? step.divide?.map(([reference]) => reference) };
}

function attempt(table: Table, step: ActionStep, object: ObjectView): Table {
  const before = table.sight;
  const choices = choicesOf(step);
  const action = actionOn(step, object);
  const card = action.kind === 'activate' ? undefined : table.cards.get(object.card ?? '');
  const { value } = methodFor(table.game.methodsFor(step.by, action), card, {
    isLand: step.kind === 'play',
    reference: parseReference(subjectOf(step)).word,
    method: choices.method,
    prefersFree: choices.free ?? (choices.x ?? 0) === 0,
  });
  const fork = table.fork();
  fork.answer(action);
  const first = questionOf(fork);
  if (first?.reason === 'method' && first.cancellable) fork.answer({ kind: 'option', values: [value] });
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
  return (
    own.find(({ zone }) => zone === (kind === 'play' || kind === 'cast' ? 'hand' : 'battlefield')) ??
    own[0] ??
    objects[0]
  );
}

/** The player has priority. */
export function act(table: Table, step: ActionStep): void {
  const reference = subjectOf(step);
  const objects = candidatesOf(table, step);
  const whyNot = (object: ObjectView): string | null => table.game.whyNot(step.by, actionOn(step, object));
  const played = firstLegal(
    objects.filter((object) => whyNot(object) === null),
    (object) => attempt(table, step, object),
    () => {
      const meant = likeliest(objects, step.by, step);
      const what = meant ? `${nameOf(table, meant.id)} (${letterOf(meant.controller)}'s ${meant.zone})` : reference;
      return illegal(
        `${letterOf(step.by)} cannot ${step.kind.replace('_', ' ')} ${what}. ${meant ? whyNot(meant) : 'It is not there.'}`,
      );
    },
  );
  table.adopt(played);
}
