// Answers that a seat gives every time. They are keyed by the asking ability, so they hold for each copy of a card.
import { type Answer, askerIn, type Decision, type OrderDecision, type View } from '../../engine/index.ts';
import { isRememberable } from '../../protocol/present/decision.ts';
import { promptFor } from '../../protocol/prompts.ts';
import type { Voice } from '../../protocol/voice.ts';
import { hashOf } from '../secrets.ts';

export interface Memory {
  readonly key: string;
  readonly label: string;
  /** Yes or no; or the keys of triggers, in order. */
  readonly answer: boolean | readonly string[];
}

function keyOf(...parts: unknown[]): string {
  return hashOf(JSON.stringify(parts)).slice(0, 16);
}

function triggerKeys({ items }: OrderDecision, view: View): string[] {
  return items.map(({ object, ability }) => keyOf(view.objects[object]?.name, ability));
}

function questionKey(decision: Decision, view: View): string | null {
  if (!isRememberable(decision)) return null;
  if (decision.kind === 'order') return keyOf(...[...new Set(triggerKeys(decision, view))].sort());
  return decision.kind === 'confirm' ? keyOf(askerIn(view, decision)?.name, decision.reason, decision.effect) : null;
}

export function memoryOf(decision: Decision, answer: Answer, view: View, voice: Voice): Memory | null {
  const key = questionKey(decision, view);
  if (key === null) return null;
  if (answer.kind === 'confirm')
    return {
      key,
      label: `${promptFor(decision, view, voice).question} ${answer.yes ? 'Yes' : 'No'}`,
      answer: answer.yes,
    };
  if (answer.kind !== 'order' || decision.kind !== 'order') return null;
  const keys = triggerKeys(decision, view);
  const names = decision.items.map(({ object }) => view.objects[object]?.name);
  return {
    key,
    label: `Resolve ${[...new Set(answer.order.map((index) => names[index]))].join(', then ')}`,
    answer: [...new Set(answer.order.flatMap((index) => keys[index] ?? []))],
  };
}

/** Null if the seat has to be asked. Triggers that are all alike need no order. */
export function recalled(decision: Decision, view: View, memories: readonly Memory[]): Answer | null {
  const key = questionKey(decision, view);
  if (key === null) return null;
  const answer = memories.find((memory) => memory.key === key)?.answer;
  if (typeof answer === 'boolean') return { kind: 'confirm', yes: answer };
  if (decision.kind !== 'order') return null;
  const keys = triggerKeys(decision, view);
  if (answer === undefined && new Set(keys).size > 1) return null;
  const ranked = keys.map((each, index) => ({ index, rank: answer?.indexOf(each) ?? 0 }));
  return { kind: 'order', order: ranked.sort((a, b) => a.rank - b.rank).map(({ index }) => index) };
}
