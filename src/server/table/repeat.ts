// CR 732: doing the same things again, with the same choices.
import {
  type Action,
  type Answer,
  type Decision,
  type Entity,
  isAction,
  PASS,
  type SelectDecision,
  type View,
} from '../../engine/index.ts';
import { objectPlayed, type Play, playLabel } from '../../protocol/present/offers.ts';

const MOST_DEEDS = 20;
const MOST_STEPS = 50;

interface Step {
  readonly answer: Answer;
  /** The size of the stack when it was given. */
  readonly depth: number;
  /** An object that changes zones gets a new id, so its like is accepted in its place. */
  readonly likenesses: readonly (readonly [Entity, string])[];
}

/** A cast or activation, and the answers that followed it. */
export interface Deed {
  readonly turn: number;
  readonly label: string;
  readonly steps: readonly Step[];
  /** The stack has not yet come back to where it was, so a question may still belong to it. */
  readonly isOpen: boolean;
}

export interface Repeating {
  readonly steps: readonly Step[];
  /** The size of the stack when it began. What lies below is not its to pass on. */
  readonly floor: number;
  readonly done: number;
  readonly total: number;
}

function likeness(entity: Entity, view: View): string {
  const object = view.objects[entity];
  return object === undefined ? `${entity}` : `${object.controller} ${object.zone} ${object.name}`;
}

function stepOf(answer: Answer, named: readonly Entity[], view: View): Step {
  const likenesses = named.map((entity) => [entity, likeness(entity, view)] as const);
  return { answer, depth: view.stack.length, likenesses };
}

export function deedsThisTurn(deeds: readonly Deed[], turn: number): Deed[] {
  return deeds.filter((deed) => deed.turn === turn);
}

/** `look` gives the view from before the answer. */
export function deedsAfter(deeds: readonly Deed[], answer: Answer, turn: number, look: () => View): Deed[] {
  const earlier = deedsThisTurn(deeds, turn);
  const last = earlier.at(-1);
  if (answer.kind === 'cast' || answer.kind === 'activate') {
    const [id, view] = [objectPlayed(answer), look()];
    const label = `${answer.kind === 'activate' ? `${view.objects[id]?.name}: ` : ''}${playLabel(answer, view)}`;
    return [...earlier, { turn, label, steps: [stepOf(answer, [id], view)], isOpen: true }].slice(-MOST_DEEDS);
  }
  if (answer.kind === 'cancel') return earlier.slice(0, -1);
  if (!last?.isOpen || isAction(answer) || last.steps.length >= MOST_STEPS) return earlier;
  const step = stepOf(answer, answer.kind === 'select' ? answer.picks.flat() : [], look());
  return earlier.with(-1, { ...last, steps: [...last.steps, step] });
}

/** Call whenever someone gets priority. */
export function deedsSettled(deeds: Deed[], stackSize: number): Deed[] {
  const last = deeds.at(-1);
  return last?.isOpen && stackSize <= (last.steps[0]?.depth ?? 0) ? deeds.with(-1, { ...last, isOpen: false }) : deeds;
}

export function startRepeating(deeds: readonly Deed[], times: number, view: View): Repeating {
  const steps = deeds.flatMap((deed) => deed.steps);
  const start = steps[0]?.depth ?? 0;
  return {
    steps: steps.map((step) => ({ ...step, depth: Math.max(0, step.depth - start) })),
    floor: view.stack.length,
    done: 0,
    total: steps.length * times,
  };
}

function standIn(entity: Entity, among: readonly Entity[], { likenesses }: Step, view: View): Entity | undefined {
  if (among.includes(entity)) return entity;
  const [, wanted] = likenesses.find(([each]) => each === entity) ?? [];
  return among.find((other) => likeness(other, view) === wanted);
}

function samePlay(play: Play, step: Step, actions: readonly Action[], view: View): Answer | null {
  const abilityOf = (each: Play): number | string => (each.kind === 'activate' ? each.ability : each.kind);
  const alike = actions.filter((each) => each.kind !== 'pass').filter((each) => abilityOf(each) === abilityOf(play));
  const object = standIn(objectPlayed(play), alike.map(objectPlayed), step, view);
  return alike.find((each) => objectPlayed(each) === object) ?? null;
}

function samePicks(
  picks: readonly (readonly Entity[])[],
  step: Step,
  { groups }: SelectDecision,
  view: View,
): Answer | null {
  const again = picks.map((group, index) => {
    const chosen: Entity[] = [];
    for (const entity of group) {
      const free = groups[index]?.options.filter((option) => !chosen.includes(option)) ?? [];
      const found = standIn(entity, free, step, view);
      if (found !== undefined) chosen.push(found);
    }
    return chosen;
  });
  return again.flat().length === picks.flat().length ? { kind: 'select', picks: again } : null;
}

interface Repetition {
  readonly answer: Answer;
  readonly rest: Repeating | null;
}

/** Null when this decision is not one that the repetition can answer. */
export function repetition(
  repeating: Repeating,
  decision: Decision,
  view: View,
  manaActions: () => readonly Action[],
): Repetition | null {
  const { steps, floor, done, total } = repeating;
  const step = steps[done % steps.length];
  if (step === undefined) return null;
  const rest = done + 1 < total ? { ...repeating, done: done + 1 } : null;
  const given = step.answer;
  let answer: Answer | null = null;
  if (decision.kind === 'priority') {
    const isPlay = given.kind === 'cast' || given.kind === 'activate';
    if (view.stack.length > floor + (isPlay ? step.depth : 0)) return { answer: PASS, rest: repeating };
    // A question with only one answer is not asked.
    if (!isPlay) return rest && repetition(rest, decision, view, manaActions);
    answer = samePlay(given, step, [...decision.actions, ...manaActions()], view);
  } else if (decision.kind === 'select' && given.kind === 'select')
    answer = samePicks(given.picks, step, decision, view);
  else if (decision.kind === given.kind) answer = given;
  return answer && { answer, rest };
}
