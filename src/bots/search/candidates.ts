// The few answers that are worth a look beside the heuristic's own.
import {
  type Action,
  type Answer,
  type AttackDecision,
  type BlockDecision,
  type Decision,
  defendersFor,
  type Entity,
  isSeat,
  type OptionDecision,
  PASS,
  type PriorityDecision,
  type SelectDecision,
} from '../../engine/index.ts';
import { attacksOf, rankedAttacks } from '../heuristic/attacks.ts';
import { rankedBlocks } from '../heuristic/blocks.ts';
import { playOf } from '../heuristic/plays.ts';
import { timelyActions } from '../heuristic/priority.ts';
import { bestFirst, bestOf } from '../heuristic/ranking.ts';
import type { Scene } from '../heuristic/scene.ts';
import { choosePicks } from '../heuristic/selections.ts';

const MOST_PLAYS = 4;
const MOST_ATTACKS = 5;
const MOST_BLOCKS = 5;
const MOST_PICKS = 3;

/** The same for objects that a player would not tell apart. */
function likeness(scene: Scene, entity: Entity): string {
  const object = scene.object(entity);
  if (object === undefined) return String(entity);
  const { name, zone, controller, power, toughness, damage, tapped, sick, keywords, blocking, blocked } = object;
  const combat = [object.attacking, blocked && entity, blocking];
  return [
    name,
    zone,
    controller,
    power,
    toughness,
    damage,
    tapped,
    sick,
    keywords,
    combat,
    scene.attachedTo(entity).length,
  ].join();
}

function signature(scene: Scene, answer: Answer): string {
  const of = (...entities: Entity[]): string => entities.map((entity) => likeness(scene, entity)).join('>');
  switch (answer.kind) {
    case 'cast':
      return of(answer.card);
    case 'activate':
      return `${of(answer.source)}#${answer.ability}`;
    case 'select':
      return answer.picks.map((picks) => of(...picks)).join('|');
    case 'attack':
      return answer.attacks
        .map(({ attacker, defender }) => of(attacker, defender))
        .sort()
        .join('|');
    case 'block':
      return `${answer.blocks.map(({ blocker, attacker }) => of(blocker, attacker)).sort()}/${new Set(answer.blocks.map(({ attacker }) => attacker)).size}`;
    default:
      return JSON.stringify(answer);
  }
}

function distinct<A extends Answer>(scene: Scene, answers: readonly A[], most = Infinity): A[] {
  const kept = new Map<string, A>();
  for (const answer of answers) {
    if (kept.size >= most) break;
    const key = signature(scene, answer);
    if (!kept.has(key)) kept.set(key, answer);
  }
  return [...kept.values()];
}

function plays(scene: Scene, { actions }: PriorityDecision, usual: Answer): Answer[] {
  if (usual.kind === 'play') return [];
  const { step, active } = scene.view;
  // What the heuristic keeps in hand through an opponent's turn is looked at once blockers are known.
  if (usual.kind === 'pass' && active !== scene.me && step === 'begin_combat') return [];
  const priced = distinct(scene, timelyActions(scene, actions)).flatMap((action) => playOf(scene, action) ?? []);
  // A play that is free and gains nothing could be repeated for ever.
  const sensible = priced.filter(({ gain, action }) => gain !== 0 || action.kind === 'cast');
  const best: Action[] = bestFirst(sensible, ({ gain }) => gain).map(({ action }) => action);
  return [...best.slice(0, MOST_PLAYS), PASS];
}

function attacks(scene: Scene, decision: AttackDecision): Answer[] {
  const plans = rankedAttacks(scene, decision);
  const extremes = [1, -1].flatMap((sign) => bestOf(plans, ({ attackers }) => sign * attackers.length) ?? []);
  const answers = (some: typeof plans): Answer[] =>
    some.map((plan) => ({ kind: 'attack', attacks: attacksOf(scene, decision, plan) }));
  const reaimed = decision.defenders.some((defender) => !isSeat(defender))
    ? [...plans.slice(0, 1), ...extremes].map(({ victim, ...plan }): Answer => {
        const atPlayer = attacksOf(scene, decision, { victim, ...plan }).map(({ attacker, defender }) => ({
          attacker,
          defender: defendersFor(decision, attacker).includes(victim) ? victim : defender,
        }));
        return { kind: 'attack', attacks: atPlayer };
      })
    : [];
  return [...distinct(scene, answers(plans), MOST_ATTACKS), ...answers(extremes), ...reaimed];
}

function blocks(scene: Scene, decision: BlockDecision): Answer[] {
  const ranked = rankedBlocks(scene, decision).map((each): Answer => ({ kind: 'block', blocks: each }));
  const [attacker, ...others] = decision.attackers;
  // Against one attacker each block can be tried, such as one that only a trick makes good.
  const singles =
    attacker === undefined || others.length > 0 || decision.required.length > 0 || attacker.min > 1
      ? []
      : decision.blockers.map(
          ({ id }): Answer => ({ kind: 'block', blocks: [{ blocker: id, attacker: attacker.id }] }),
        );
  return [...distinct(scene, [...ranked, ...singles], MOST_BLOCKS), { kind: 'block', blocks: decision.required }];
}

/** For each group of one pick, what the heuristic would pick if its favourites were not there. */
function picks(scene: Scene, decision: SelectDecision, usual: Answer): Answer[] {
  const { reason, groups } = decision;
  if (usual.kind !== 'select' || !(reason === 'targets' || reason === 'cost' || reason === 'effect')) return [];
  return groups.slice(0, 2).flatMap((group, index) => {
    const isHidden = scene.objects(group.options).some(({ zone }) => zone === 'library' || zone === 'hand');
    const answers: Answer[] = [];
    let { options } = group;
    let [last] = group.max === 1 && !isHidden ? (usual.picks[index] ?? []) : [];
    while (last !== undefined && answers.length < MOST_PICKS) {
      const spent = likeness(scene, last);
      options = options.filter((option) => likeness(scene, option) !== spent);
      if (options.length === 0) break;
      const next = choosePicks(scene, { ...decision, groups: groups.with(index, { ...group, options }) });
      answers.push({ kind: 'select', picks: next });
      [last] = next[index] ?? [];
    }
    return answers;
  });
}

function modes({ reason, options, min, max }: OptionDecision): Answer[] {
  if ((reason !== 'mode' && reason !== 'method') || min !== 1 || max !== 1) return [];
  return options.slice(0, MOST_PLAYS).map(({ value }) => ({ kind: 'option', values: [value] }));
}

function alternatives(scene: Scene, decision: Decision, usual: Answer): Answer[] {
  switch (decision.kind) {
    case 'priority':
      return plays(scene, decision, usual);
    case 'attack':
      return attacks(scene, decision);
    case 'block':
      return blocks(scene, decision);
    case 'select':
      return picks(scene, decision, usual);
    case 'option':
      return modes(decision);
    case 'confirm':
      return decision.reason === 'may' ? [true, false].map((yes) => ({ kind: 'confirm', yes })) : [];
    case 'number':
    case 'order':
    case 'divide':
      return [];
  }
}

/** The usual answer comes first. */
export function candidatesFor(scene: Scene, decision: Decision, usual: Answer): Answer[] {
  return distinct(scene, [usual, ...alternatives(scene, decision, usual)]);
}
