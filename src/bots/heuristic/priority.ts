import { type Action, memoised, type ObjectView, PASS, type PriorityDecision } from '../../engine/index.ts';
import type { ActivatedAbility } from '../../language/ability.ts';
import { nodesIn } from '../../language/nodes.ts';
import { perilIn } from './appraisal.ts';
import { bestCombination } from './budget.ts';
import { doomedIn, volleyOf } from './burn.ts';
import { landFacesOf } from './faces.ts';
import { bestLand } from './mana.ts';
import { isCycling, playsOf } from './plays.ts';
import { reservesFor } from './reserves.ts';
import { isLand, type Scene } from './scene.ts';

/** With fewer lands than this, a card that is a land on its back is wanted as one. */
const ENOUGH_LANDS = 5;

function animatesItself(source: ObjectView, { effects = [], timing }: ActivatedAbility): boolean {
  return (
    source.power === null &&
    timing === undefined &&
    effects.some(
      (each) =>
        each.do === 'modify' &&
        each.subject === 'this' &&
        each.until === 'end_of_turn' &&
        each.change.types?.add?.includes('creature'),
    )
  );
}

/** The moments at which the bot thinks of an action on an empty stack. At others it learns more by waiting. */
function isItsMoment(scene: Scene, action: Action): boolean {
  const { step, active } = scene.view;
  const isMine = active === scene.me;
  const source = action.kind === 'activate' ? scene.object(action.source) : undefined;
  const ability = action.kind === 'activate' ? source?.activated[action.ability] : undefined;
  // A Vehicle is crewed at the last moment, when this turn's new creatures can do it.
  if (source && ability && animatesItself(source, ability))
    return step === (isMine ? 'begin_combat' : 'declare_attackers');
  // Only mana that found no better use goes to cycling.
  if (ability && isCycling(ability)) return step === (isMine ? 'main2' : 'end');
  if (step === 'declare_blockers') return true;
  return isMine ? step === 'main1' || step === 'main2' : step === 'begin_combat' || step === 'end';
}

const answersSpells = memoised((words: object): boolean =>
  nodesIn(words).some((node) => node.zone === 'stack' || node.do === 'regenerate' || node.regenerate),
);

/** It does something to a spell, or regenerates. */
function isAnAnswer(scene: Scene, action: Action): boolean {
  if (action.kind === 'pass') return false;
  const source = scene.object(action.kind === 'activate' ? action.source : action.card);
  const words =
    action.kind === 'activate' ? [source?.activated[action.ability]] : [source?.abilities, source?.definition?.back];
  return words.some((each) => each !== undefined && answersSpells(each));
}

/** The actions that the bot thinks of just now. */
export function timelyActions(scene: Scene, actions: readonly Action[]): readonly Action[] {
  const plays = actions.filter(({ kind }) => kind === 'cast' || kind === 'activate');
  if (plays.length === 0) return plays;
  if (scene.topOfStack === undefined) return plays.filter((action) => isItsMoment(scene, action));
  if (!scene.isAnswering) return [];
  const isInPeril = scene.objects([...perilIn(scene).gone]).some(({ controller }) => controller === scene.me);
  return isInPeril ? plays : plays.filter((action) => isAnAnswer(scene, action));
}

function finisher(scene: Scene, actions: readonly Action[]): Action | undefined {
  if (scene.topOfStack !== undefined || doomedIn(scene) === undefined) return undefined;
  return actions.find((action) => action.kind === 'cast' && volleyOf(scene).some(({ id }) => id === action.card));
}

function bestPlay(scene: Scene, actions: readonly Action[]): Action | undefined {
  const plays = timelyActions(scene, actions).flatMap((action) => playsOf(scene, action));
  if (!plays.some(({ gain }) => gain > 0)) return undefined;
  const chosen = bestCombination(scene, [...plays, ...reservesFor(scene)]);
  return chosen.find((play) => plays.includes(play))?.action;
}

export function chooseAction(scene: Scene, { actions }: PriorityDecision): Action {
  const playable = scene.objects(actions.flatMap((action) => (action.kind === 'play' ? [action.card] : [])));
  const land = bestLand(scene, playable.filter(isLand));
  if (land !== undefined) return { kind: 'play', card: land.id };
  const best = finisher(scene, actions) ?? bestPlay(scene, actions);
  const spare = playable.filter(({ id }) => best?.kind !== 'cast' || best.card !== id);
  const isShort = spare.length > 0 && scene.controlledBy(scene.me).filter(isLand).length < ENOUGH_LANDS;
  const makeshift = isShort ? bestLand(scene, spare.flatMap(landFacesOf)) : undefined;
  return makeshift === undefined ? (best ?? PASS) : { kind: 'play', card: makeshift.id };
}
