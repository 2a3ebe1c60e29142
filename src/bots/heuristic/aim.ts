// Choosing targets and modes. The same search prices a spell before it is cast and aims it afterwards.
import type { Entity, ObjectView, SelectGroup } from '../../engine/index.ts';
import type { Effect, Instructions } from '../../language/ability.ts';
import type { Meaning } from '../../language/keywords/meaning.ts';
import { type TargetDeclaration, targetsOf } from '../../language/targets.ts';
import { appraise } from './appraisal.ts';
import { bestFirst, sumOf, worthPicking } from './ranking.ts';
import { fits, holds, naming, type Reading, rangeOf, readingOf, selected } from './reading.ts';
import { spelledOut } from './scene.ts';
import { permanentWorth } from './worth.ts';

/** On a crowded board, only so many of the best and of the worst are weighed for one group. */
const MOST_WEIGHED = 12;

/** Effects whose targets are to be chosen. */
export interface Purpose {
  readonly reading: Reading;
  readonly effects: readonly Effect[];
  /** Costs that come first, and may name things for the effects. */
  readonly costs?: readonly Effect[];
  readonly canWait?: boolean;
  /** Of a way to cast the card that the bot would not have picked. */
  readonly isUnlikely?: boolean;
}

export interface Aim {
  readonly picks: readonly (readonly Entity[])[];
  readonly gain: number;
}

/** Hexproof, shroud and protection. */
function shelters({ scene, self, you }: Reading, object: ObjectView, ability: Meaning): boolean {
  if (ability.kind !== 'static' || ability.subject !== 'this') return false;
  const own = readingOf(scene, object, object.controller);
  return (ability.change.rules ?? []).some(
    (rule) =>
      rule.rule === 'cant_be_targeted' &&
      (rule.by === undefined || object.controller !== you) &&
      (rule.from === undefined || (self !== undefined && fits(own, self, rule.from))) &&
      holds(own, ability.while),
  );
}

export function expectedGroup(reading: Reading, { subject }: TargetDeclaration): SelectGroup {
  const isOpen = (entity: Entity): boolean => {
    const object = reading.scene.object(entity);
    if (object?.zone !== 'battlefield') return entity !== reading.self?.id || object?.zone === 'graveyard';
    return !spelledOut(object.abilities).some((each) => shelters(reading, object, each));
  };
  return { options: selected(reading, subject.target).filter(isOpen), ...rangeOf(reading, subject.count) };
}

function shortlist({ scene }: Reading, { options, min }: SelectGroup): readonly Entity[] {
  if (options.length <= 2 * MOST_WEIGHED || min > MOST_WEIGHED) return options;
  const inOrder = bestFirst(options, (entity) => {
    const object = scene.object(entity);
    return object === undefined ? Number.MAX_VALUE : scene.side(object.controller) * permanentWorth(scene, object);
  });
  return [...inOrder.slice(0, MOST_WEIGHED), ...inOrder.slice(-MOST_WEIGHED)];
}

/** Adds the best option while it must, or while that gains something. */
function fill(options: readonly Entity[], { min, max }: SelectGroup, aimWith: (picks: Entity[]) => Aim): Aim {
  let picks: Entity[] = [];
  let best = min === 0 || options.length === 0 ? aimWith(picks) : undefined;
  while (picks.length < Math.min(max, options.length)) {
    const trials = options.filter((option) => !picks.includes(option)).map((option) => [...picks, option]);
    const next = trials
      .map((trial) => ({ trial, aim: aimWith(trial) }))
      .reduce((a, b) => (b.aim.gain > a.aim.gain ? b : a));
    if (best !== undefined && picks.length >= min && next.aim.gain <= best.gain) break;
    picks = next.trial;
    best = next.aim;
  }
  return best ?? aimWith(picks);
}

/** `groups` are the engine's, one for each declaration. Without them the bot works out what it would be offered. */
export function aim(
  { reading, effects, costs = [], canWait }: Purpose,
  declarations: readonly TargetDeclaration[] = targetsOf(effects),
  groups: readonly SelectGroup[] = [],
): Aim {
  const from = (index: number, sofar: Reading): Aim => {
    const declaration = declarations[index];
    if (declaration === undefined) return { picks: [], gain: appraise(sofar, [...costs, ...effects], canWait) };
    const group = groups[index] ?? expectedGroup(sofar, declaration);
    // Every pair of targets is weighed, but a third group would take too long.
    const options = shortlist(sofar, group).slice(0, index < 2 ? undefined : Math.max(group.min, 3));
    return fill(options, group, (picks) => {
      const rest = from(index + 1, naming(sofar, declaration.name, picks));
      return { picks: [picks, ...rest.picks], gain: rest.gain };
    });
  };
  return from(0, reading);
}

/** What a spell or ability gains with its best modes and targets. */
export function gainOf(purpose: Omit<Purpose, 'effects'>, { effects = [], modes, choose }: Instructions): number {
  if (modes === undefined) return aim({ ...purpose, effects }).gain;
  const { reading, costs = [], canWait } = purpose;
  const { min, max } = rangeOf(reading, choose);
  const chosen = worthPicking(modes, min, max, (mode) => aim({ reading, effects: mode, canWait }).gain);
  return appraise(reading, costs) + sumOf(chosen, ({ score }) => score);
}
