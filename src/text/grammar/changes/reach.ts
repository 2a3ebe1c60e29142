// How far the words of one clause reach into the others of its sentence.
import type { Duration, Effect, EffectOf } from '../../../language/ability.ts';
import type { Link } from '../../kit/context.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { limitedDuration } from './duration.ts';

/** What one clause was read as, and how it stood in its sentence. */
export interface Step {
  readonly effects: readonly Effect[];
  readonly link: Link;
  readonly leadsWithDuration: boolean;
}

export function stepOf(phrase: Phrase<readonly Effect[]>): Phrase<Step> {
  return {
    openers: phrase.openers,
    print: () => null,
    read(input, at, context) {
      const readings = phrase.read(input, at, context);
      const leadsWithDuration = readings.length > 0 && limitedDuration.read(input, at, context).length > 0;
      return readings.map((reading) => ({
        ...reading,
        value: { effects: reading.value, link: context.link, leadsWithDuration },
      }));
    },
  };
}

type Change = EffectOf<'modify'>;

function changeOf(step: Step | undefined): Change | undefined {
  const last = step?.effects.at(-1);
  return last?.do === 'modify' ? last : undefined;
}

const isOpen = (step: Step): boolean => changeOf(step)?.until === 'indefinitely';
const isCoordinated = ({ link }: Step): boolean => link === 'and' || link === 'comma';

function lasting(step: Step, until: Duration): Step {
  return { ...step, effects: step.effects.map((said) => (said.do === 'modify' ? { ...said, until } : said)) };
}

/** Changes joined by "and" make one group, and any other step is a group by itself. */
function grouped(steps: readonly Step[]): Step[][] {
  const groups: Step[][] = [];
  for (const step of steps) {
    const last = groups.at(-1);
    if (last && isCoordinated(step) && changeOf(step) && changeOf(last.at(-1))) last.push(step);
    else groups.push([step]);
  }
  return groups;
}

const isBonus = (step: Step): boolean =>
  Object.keys(changeOf(step)?.change ?? {}).every((field) => ['power', 'toughness', 'gain'].includes(field));

/** A duration at either end covers the group (CR 611.2a). At the far end it is in doubt, unless it follows bonuses. */
function sharingDuration(group: readonly Step[]): readonly Step[] | undefined {
  const [first, last] = [group[0], group.at(-1)];
  const stated = first?.leadsWithDuration ? first : last?.leadsWithDuration ? undefined : last;
  const until = changeOf(stated)?.until ?? 'indefinitely';
  if (until === 'indefinitely') return group;
  if (stated !== first && !group.filter(isOpen).every(isBonus)) return undefined;
  return group.map((step) => (isOpen(step) ? lasting(step, until) : step));
}

/** In "exile it at end of combat, then return it", the second clause cannot be meant to happen at once. */
function escapes(step: Step, before: Step | undefined): boolean {
  const verb = before?.effects.at(-1)?.do;
  return (verb === 'delay' || verb === 'for_each') && (isCoordinated(step) || step.link === 'then');
}

/** The effects of these steps, or undefined if the reach of some words is in doubt. */
export function settleReach(steps: readonly Step[]): Effect[] | undefined {
  if (steps.some((step, index) => escapes(step, steps[index - 1]))) return undefined;
  const groups = grouped(steps).map(sharingDuration);
  return groups.every((group) => group !== undefined) ? groups.flat().flatMap(({ effects }) => effects) : undefined;
}
