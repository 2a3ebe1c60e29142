import { type Choice, type Chooser, type Command, type DecisionOf, toggled } from './choice.ts';

type Select = DecisionOf<'select'>;

const VERBS: Readonly<Record<string, string>> = {
  hand_size: 'Discard',
  cost: 'Pay with',
  help: 'Pay with',
  opening: 'Begin with',
  legend: 'Keep',
  search: 'Take',
};

function doneLabel({ reason, optional }: Select, count: number, isLast: boolean): string {
  if (!isLast) return 'Next';
  if (reason === 'scry') return count === 0 ? 'Keep on top' : `Put ${count} on the bottom`;
  if (reason === 'surveil') return count === 0 ? 'Keep on top' : `Put ${count} into the graveyard`;
  if (reason === 'mulligan') return `Put ${count} on the bottom`;
  if (reason === 'stay_tapped') return count === 0 ? 'Untap them all' : `Leave ${count} tapped`;
  if (reason === 'help' && count === 0) return 'Pay with mana';
  if (count > 0) return `${VERBS[reason] ?? 'Choose'} ${count}`;
  if (reason === 'new_targets') return 'Keep the targets';
  return optional ? 'Decline' : reason === 'targets' ? 'No target' : 'Choose none';
}

/** Groups are filled one after another. A full set of targets needs no confirming. */
export function selectChoice(decision: Select, { view, draft, change, answer }: Chooser): Choice {
  const { groups, optional, reason, source, totalPower } = decision;
  const index = draft.focus ?? 0;
  const { options = [], min = 0, max = 0, prompt = decision.prompt } = groups[index] ?? {};
  const offered = new Set(options);
  const picked = draft.picks[index] ?? [];
  const isLast = index >= groups.length - 1;
  const isTargeting = reason === 'targets' || reason === 'new_targets';
  const withPicks = (ids: readonly number[]): number[][] =>
    groups.map((_, at) => [...(at === index ? ids : (draft.picks[at] ?? []))]);
  const advance = (picks: number[][]): void =>
    isLast ? answer({ kind: 'select', picks }) : change({ picks, focus: index + 1 });
  const declines = optional && withPicks(picked).flat().length === 0;
  const lacking = min - picked.length;

  const primary = (): Command => {
    const run = (): void => advance(withPicks(picked));
    if (declines)
      return { label: doneLabel(decision, 0, true), run: () => answer({ kind: 'select', picks: withPicks([]) }) };
    if (totalPower !== null) {
      const power = picked.reduce((sum, id) => sum + (view.objects[id]?.power ?? 0), 0);
      return power < totalPower
        ? { label: `Power ${power} of ${totalPower}` }
        : { label: `Tap ${picked.length}, power ${power}`, run };
    }
    if (lacking <= 0) return { label: doneLabel(decision, withPicks(picked).flat().length, isLast), run };
    return {
      label: isTargeting && min === 1 ? 'Choose a target' : `Choose ${lacking}${picked.length > 0 ? ' more' : ''}`,
    };
  };
  return {
    prompt: groups.length > 1 ? prompt : decision.prompt,
    markOf: (id) => (picked.includes(id) ? 'selected' : offered.has(id) ? 'targetable' : null),
    press: (ids) => {
      const next = max === 1 && !picked.includes(ids[0] ?? -1) ? ids.slice(0, 1) : toggled(picked, ids).slice(0, max);
      if (isTargeting && next.length === max) advance(withPicks(next));
      else change({ picks: withPicks(next) });
    },
    takesPiles: max > 1,
    primary: primary(),
    others:
      index > 0
        ? [{ label: 'Back', run: () => change({ picks: draft.picks.slice(0, index - 1), focus: index - 1 }) }]
        : [],
    arrows:
      isTargeting && source !== null ? draft.picks.flat().map((to) => ({ from: source, to, kind: 'target' })) : [],
  };
}
