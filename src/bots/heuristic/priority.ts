import { type Action, type ObjectView, PASS, type PriorityDecision } from '../../engine/index.ts';
import type { ActivatedAbility } from '../../language/ability.ts';
import { bestCombination } from './budget.ts';
import { landFacesOf } from './faces.ts';
import { bestLand } from './mana.ts';
import { isCycling, playsOf } from './plays.ts';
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

/** It does something to a spell, or regenerates. */
function isAnAnswer(scene: Scene, action: Action): boolean {
  if (action.kind === 'pass') return false;
  const source = scene.object(action.kind === 'activate' ? action.source : action.card);
  const words =
    action.kind === 'activate' ? source?.activated[action.ability] : [source?.abilities, source?.definition?.back];
  return /"zone":"stack"|"regenerate"/.test(JSON.stringify(words ?? []));
}

function candidates(scene: Scene, actions: readonly Action[]): readonly Action[] {
  const top = scene.topOfStack;
  if (top === undefined) return actions.filter((action) => isItsMoment(scene, action));
  return top.controller === scene.me ? [] : actions.filter((action) => isAnAnswer(scene, action));
}

export function chooseAction(scene: Scene, { actions }: PriorityDecision): Action {
  const playable = scene.objects(actions.flatMap((action) => (action.kind === 'play' ? [action.card] : [])));
  const land = bestLand(scene, playable.filter(isLand));
  if (land !== undefined) return { kind: 'play', card: land.id };
  const [best] = bestCombination(
    scene,
    candidates(scene, actions).flatMap((action) => playsOf(scene, action)),
  );
  const isShort = scene.controlledBy(scene.me).filter(isLand).length < ENOUGH_LANDS;
  const spare = playable.filter(({ id }) => best?.action.kind !== 'cast' || best.action.card !== id);
  const makeshift = isShort ? bestLand(scene, spare.flatMap(landFacesOf)) : undefined;
  return makeshift === undefined ? (best?.action ?? PASS) : { kind: 'play', card: makeshift.id };
}
