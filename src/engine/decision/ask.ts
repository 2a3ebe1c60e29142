// A frame asks all its questions before it changes anything. An unanswered one abandons the frame, which runs again
// from the top when the answer comes. So rules read as straight-line code, and a paused game is still plain data.
import type { Effect } from '../../language/ability.ts';
import type { Frame } from '../state/frame.ts';
import { type Entity, NONE, type ObjectId, type Seat } from '../state/ids.ts';
import { flatMapped } from '../state/lists.ts';
import { NOTHING } from '../state/scope.ts';
import type { World } from '../world.ts';
import type {
  Answer,
  ConfirmDecision,
  Decision,
  DivideDecision,
  Division,
  Option,
  OptionDecision,
  OrderDecision,
  SelectDecision,
  SelectGroup,
} from './decision.ts';
import { defaultShares } from './default.ts';

/** Thrown to abandon a frame until its question is answered. */
export const PAUSE: unique symbol = Symbol('pause');

/** Thrown by a frame for an answer that only it can tell is illegal. */
export class Refusal {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

/** Who is asked, and on behalf of what. */
export interface Asking {
  readonly world: World;
  readonly seat: Seat;
  readonly source: ObjectId | null;
  readonly effect: Effect | null;
  readonly cancellable: boolean;
  readonly earlier?: readonly Entity[];
}

export function asking(
  world: World,
  seat: Seat,
  source: ObjectId = NONE,
  effect: Effect | null = null,
  cancellable = false,
): Asking {
  return { world, seat, source: source === NONE ? null : source, effect, cancellable };
}

function ask(world: World, decision: Decision): Answer {
  const answer = world.state.answers[world.answersRead++];
  if (answer !== undefined) return answer;
  world.state.decision = decision;
  throw PAUSE;
}

function mismatch(answer: Answer): never {
  throw new Error(`A frame asked a different question when it ran again, and met a "${answer.kind}" answer`);
}

/** For frames with a single question, which can pause without the cost of a throw. */
export function pose(world: World, frame: Frame, decision: Decision): void {
  world.state.frames.push(frame);
  world.state.decision = decision;
}

function isForced({ options, min, max }: SelectGroup): boolean {
  return max === 0 || min === options.length;
}

export function selectGroups(
  { world, seat, source, effect, cancellable, earlier = NOTHING }: Asking,
  reason: SelectDecision['reason'],
  groups: readonly SelectGroup[],
  optional = false,
): readonly (readonly Entity[])[] {
  if (groups.every((group) => (optional ? group.max === 0 : isForced(group)))) {
    return groups.map(({ options, min }) => options.slice(0, min));
  }
  const answer = ask(world, { kind: 'select', seat, source, effect, cancellable, reason, groups, earlier, optional });
  return answer.kind === 'select' ? answer.picks : mismatch(answer);
}

/** As many as asked for, or as many as there are (CR 609.3). */
export function group(options: readonly Entity[], min: number, max: number = min): SelectGroup {
  return { options, min: Math.min(min, options.length), max: Math.min(max, options.length) };
}

export function select(
  who: Asking,
  reason: SelectDecision['reason'],
  from: SelectGroup,
  optional = false,
): readonly Entity[] {
  return selectGroups(who, reason, [from], optional)[0] ?? NOTHING;
}

export function confirm(
  { world, seat, source, effect, cancellable }: Asking,
  reason: ConfirmDecision['reason'],
  about: readonly Entity[] = NOTHING,
): boolean {
  const answer = ask(world, { kind: 'confirm', seat, source, effect, cancellable, reason, about });
  return answer.kind === 'confirm' ? answer.yes : mismatch(answer);
}

export function chooseX({ world, seat, source, effect, cancellable }: Asking, options: readonly number[]): number {
  if (options.length <= 1) return options[0] ?? 0;
  const answer = ask(world, { kind: 'number', seat, source, effect, cancellable, reason: 'x', options });
  return answer.kind === 'number' ? answer.value : mismatch(answer);
}

/** The chosen options, in the order offered. */
export function chooseOptions<T extends Option>(
  { world, seat, source, effect, cancellable }: Asking,
  reason: OptionDecision['reason'],
  options: readonly T[],
  min: number,
  max: number,
): readonly T[] {
  if (max === 0 || min >= options.length) return options.slice(0, min);
  const answer = ask(world, { kind: 'option', seat, source, effect, cancellable, reason, options, min, max });
  return answer.kind === 'option' ? options.filter(({ value }) => answer.values.includes(value)) : mismatch(answer);
}

export function chooseWord<T extends string>(
  who: Asking,
  reason: OptionDecision['reason'],
  words: readonly T[],
): T | undefined {
  return chooseOptions(
    who,
    reason,
    words.map((value) => ({ value })),
    1,
    1,
  )[0]?.value;
}

export function putInOrder<T>(
  { world, seat, source, effect, cancellable }: Asking,
  reason: OrderDecision['reason'],
  things: readonly T[],
  describe: (thing: T) => OrderDecision['items'][number],
): readonly T[] {
  if (things.length <= 1) return things;
  const answer = ask(world, { kind: 'order', seat, source, effect, cancellable, reason, items: things.map(describe) });
  return answer.kind === 'order'
    ? flatMapped(answer.order, (index) => things.slice(index, index + 1))
    : mismatch(answer);
}

function hasOneAnswer({ amount, recipients }: Division): boolean {
  return recipients.length === 1 || recipients.every(({ min }) => min * recipients.length === amount);
}

export function divide(
  { world, seat, source, effect, cancellable }: Asking,
  reason: DivideDecision['reason'],
  divisions: readonly Division[],
): readonly (readonly number[])[] {
  if (divisions.every(hasOneAnswer)) return divisions.map(defaultShares);
  const answer = ask(world, { kind: 'divide', seat, source, effect, cancellable, reason, divisions });
  return answer.kind === 'divide' ? answer.shares : mismatch(answer);
}
