// The fields of a spell or an ability on the stack.
import { type PlacedObject, repertoireOf } from '../../engine/index.ts';
import type { ActivatedAbility, TriggeredAbility } from '../../language/ability.ts';
import type { Face } from '../../language/card.ts';
import { asPrinted } from '../../language/keywords.ts';
import { faceWith, shownFace } from '../underway/faces.ts';
import { declarationsOf, grouped, hasGroupPerPlayer, instructionsOf } from '../underway/target-groups.ts';
import { makeContext } from './context.ts';
import type { Notebook } from './notebook.ts';
import { type Fields, isSame } from './yaml.ts';

/** Its number among the abilities of a face, if it is one of them. */
function placeOn(face: Face, ability: ActivatedAbility | TriggeredAbility): Fields | undefined {
  const printed: readonly unknown[] = repertoireOf(face)[ability.kind];
  const index = printed.includes(ability)
    ? printed.indexOf(ability)
    : printed.findIndex((each) => isSame(each, ability));
  return index < 0 ? undefined : { [ability.kind === 'activated' ? 'ability' : 'trigger']: index + 1 };
}

function makeAbility(ability: ActivatedAbility | TriggeredAbility, source: PlacedObject | undefined): Fields {
  const printed = source && placeOn(shownFace(source), ability);
  if (printed !== undefined) return printed;
  // What a keyword stands for may be more than a card could say.
  const keyword = asPrinted(ability);
  if (keyword !== ability) return { keyword, ...placeOn(faceWith(keyword), ability) };
  const isReflexive = ability.kind === 'triggered' && isSame(ability.when, []);
  return isReflexive ? { effects: ability.effects } : { ability };
}

function makeTargets(notebook: Notebook, object: PlacedObject): Fields {
  const { modes, targets = [], shares } = object.entry ?? {};
  const declarations = declarationsOf(instructionsOf(object), modes);
  if (declarations.length === 0) return {};
  const groups = targets.map((group) => notebook.referToEach(group));
  const flat = groups.flat();
  const [only] = shares ?? [];
  if (only !== undefined && groups.length === 1 && !hasGroupPerPlayer(declarations))
    return { divide: Object.fromEntries(flat.map((target, index) => [target, only[index]])) };
  return { targets: isSame(grouped(flat, declarations), groups) ? flat : groups, divide: shares };
}

/** Unless it `isInFull`, it has left the stack and only what it was still matters. */
export function makeStacked(notebook: Notebook, object: PlacedObject, isInFull: boolean): Fields {
  const { what, entry: { modes, context = {} } = {} } = object;
  const source = 'ability' in what ? notebook.refer(context.source) : undefined;
  const ability =
    'ability' in what
      ? { source, ...makeAbility(what.ability, source ? notebook.placed(context.source) : undefined) }
      : {};
  if (!isInFull) return ability;
  return {
    ...ability,
    modes: modes?.map((mode) => mode + 1),
    ...makeTargets(notebook, object),
    ...makeContext(notebook, context, 'ability' in what ? what.ability : shownFace(object).abilities),
  };
}
