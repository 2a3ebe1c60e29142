// How the table looks and behaves while one decision is pending. Each kind of decision gives one of these.
import type { WireAnswer, WireDecision } from '../../../protocol/wire/decision.ts';
import type { WireView } from '../../../protocol/wire/view.ts';

export type DecisionOf<K extends WireDecision['kind']> = Extract<WireDecision, { kind: K }>;

/** `usable` is a mana source that can be tapped by hand, which is not worth a highlight. */
export type Mark = 'playable' | 'usable' | 'targetable' | 'selected' | null;

export interface Arrow {
  readonly from: number;
  readonly to: number;
  readonly kind: 'target' | 'attack' | 'block';
  /** Its source's place on the stack, from the top. */
  readonly number?: number;
}

export interface Command {
  readonly label: string;
  /** Absent while it cannot be done. */
  readonly run?: () => void;
  readonly key?: string;
  /** For a switch. */
  readonly isOn?: boolean;
}

export interface Choice {
  readonly prompt: string;
  readonly markOf: (id: number) => Mark;
  /** Things with different notes do not pile up together. */
  readonly noteOf?: (id: number) => string | null;
  /** Several ids when a whole pile is pressed. */
  readonly press: (ids: readonly number[]) => void;
  /** Whether pressing a whole pile means anything. */
  readonly takesPiles?: boolean;
  readonly primary: Command;
  readonly others: readonly Command[];
  readonly arrows: readonly Arrow[];
}

/** What has been picked so far. It is thrown away when the decision changes. */
export interface Draft {
  readonly picks: readonly (readonly number[])[];
  readonly pairs: readonly (readonly [number, number])[];
  /** The group being filled, the defender being attacked, or the object whose abilities are listed. */
  readonly focus: number | null;
  /** Blockers that wait to be given an attacker. */
  readonly held: readonly number[];
}

export const EMPTY_DRAFT: Draft = { picks: [], pairs: [], focus: null, held: [] };

export interface Chooser {
  readonly view: WireView;
  readonly draft: Draft;
  readonly change: (changes: Partial<Draft>) => void;
  readonly answer: (answer: WireAnswer) => void;
  readonly nameOf: (id: number) => string;
}

export function idle(prompt: string, primary: Command, others: readonly Command[] = []): Choice {
  return { prompt, markOf: () => null, press: () => {}, primary, others, arrows: [] };
}

export function toggled(list: readonly number[], ids: readonly number[]): number[] {
  return ids.some((id) => list.includes(id)) ? list.filter((id) => !ids.includes(id)) : [...list, ...ids];
}
