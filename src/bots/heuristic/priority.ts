import { type Action, PASS, type PriorityDecision } from '../../engine/index.ts';
import { bestLand, manaAtHand, shortfall } from './mana.ts';
import { type Play, playOf } from './plays.ts';
import { bestFirst, sumOf } from './ranking.ts';
import type { Scene } from './scene.ts';

/** Every combination of this many plays is tried against the mana. */
const MOST_COMBINED = 8;

/** The moments at which the bot thinks of acting on an empty stack. At others it learns more by waiting. */
function isItsMoment({ view, me }: Scene): boolean {
  const { step, active } = view;
  if (step === 'declare_blockers') return true;
  return active === me ? step === 'main1' || step === 'main2' : step === 'begin_combat' || step === 'end';
}

function answersSpells(scene: Scene, action: Action): boolean {
  const source = 'card' in action ? action.card : 'source' in action ? action.source : null;
  return source !== null && JSON.stringify(scene.object(source)?.abilities ?? []).includes('"zone":"stack"');
}

/** The plays that gain most together with this much mana, the best first. */
function bestCombination(
  sources: readonly number[],
  plays: readonly Play[],
  chosen: readonly Play[] = [],
): readonly Play[] {
  const [first, ...rest] = plays;
  if (first === undefined) return chosen;
  const without = bestCombination(sources, rest, chosen);
  const costs = [...chosen, first].flatMap(({ mana }) => mana ?? []);
  // The engine offered each play, so one alone is affordable whatever the bot makes of its sources.
  if (chosen.length > 0 && shortfall(sources, costs) > 0) return without;
  const withIt = bestCombination(sources, rest, [...chosen, first]);
  return sumOf(withIt, ({ gain }) => gain) >= sumOf(without, ({ gain }) => gain) ? withIt : without;
}

function candidates(scene: Scene, actions: readonly Action[]): readonly Action[] {
  const top = scene.topOfStack;
  if (top === undefined) return isItsMoment(scene) ? actions : [];
  return top.controller === scene.me ? [] : actions.filter((action) => answersSpells(scene, action));
}

export function chooseAction(scene: Scene, { actions }: PriorityDecision): Action {
  const landPlays = actions.flatMap((action) => (action.kind === 'play' ? [action.card] : []));
  const land = bestLand(scene, scene.objects(landPlays));
  if (land !== undefined) return { kind: 'play', card: land.id };
  const plays = candidates(scene, actions)
    .flatMap((action) => playOf(scene, action) ?? [])
    .filter(({ gain }) => gain > 0);
  const best = bestFirst(plays, ({ gain }) => gain).slice(0, MOST_COMBINED);
  return bestCombination(manaAtHand(scene), best)[0]?.action ?? PASS;
}
