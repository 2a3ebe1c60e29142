// CR 305.1-2, 307.1 and 601.3: what lets a player play a card from where it is, and when.

import type { Cost } from '../../language/ability.ts';
import type { RuleOf } from '../../language/rule.ts';
import { CARD_TYPES } from '../../language/vocabulary.ts';
import { choiceOf } from '../effects/operands.ts';
import { noteUse } from '../events/past.ts';
import type { ActiveRule } from '../layers/board.ts';
import { selects } from '../query/evaluate.ts';
import { characteristicsOf } from '../query/objects.ts';
import { rulesOn } from '../query/rules.ts';
import { LAND, PERMANENT, wordsOf } from '../state/characteristics.ts';
import type { Grant } from '../state/frame.ts';
import type { ObjectId, Seat } from '../state/ids.ts';
import type { GameObject } from '../state/object.ts';
import { NOTHING } from '../state/scope.ts';
import type { GameState } from '../state/state.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';

export interface Permission {
  readonly words: readonly string[];
  /** What stands in for the mana cost: `free`, or a cost. */
  readonly instead: 'free' | Cost | null;
  /** For one that serves only so often, the use that this would be. */
  readonly use: { readonly source: ObjectId; readonly label: string } | null;
}

const ORDINARY: Permission = { words: NOTHING, instead: null, use: null };
const ORDINARILY: readonly Permission[] = [ORDINARY];
const FOR_FREE: Permission = { words: ['free'], instead: 'free', use: null };

export function isSorceryTime(state: GameState, seat: Seat): boolean {
  return state.active === seat && state.stack.length === 0 && (state.step === 'main1' || state.step === 'main2');
}

export function isLand(card: GameObject): boolean {
  return (card.base.types & LAND) !== 0;
}

export function isPlayable({ piece, zone }: GameObject): boolean {
  return piece.kind === 'card' && zone !== 'battlefield' && zone !== 'stack';
}

function permissionsBy(
  world: World,
  { rule, scope }: ActiveRule<RuleOf<'may_cast' | 'may_play'>>,
  face: GameObject,
): Permission[] {
  const plain = rule.free ? FOR_FREE : ORDINARY;
  if (rule.except_adventure && face.base.name !== face.piece.printed.name) return [];
  if (rule.later && face.heldSince >= world.state.turn) return [];
  if (rule.timing === 'sorcery' && !isSorceryTime(world.state, scope.controller)) return [];
  if (rule.limit === undefined) return [plain];
  const { source } = scope;
  const labels = rule.limit === 'once_each_turn' ? [''] : wordsOf(CARD_TYPES, face.base.types & PERMANENT);
  const giver = characteristicsOf(world, objectOf(world.state, source)).name;
  return labels
    .filter(
      (label) =>
        !world.state.past.some((past) => past.kind === 'permit' && past.source === source && past.detail === label),
    )
    .map((label) => ({
      ...plain,
      words: [...plain.words, `${label && `as ${label} `}with ${giver}`],
      use: { source, label },
    }));
}

/** `face` is the card with the face that would be played. */
export function permissionsFor(world: World, seat: Seat, face: GameObject, grant: Grant | null): readonly Permission[] {
  if (grant !== null) return isGranted(world, face, grant) ? [grantedPermission(grant.effect)] : NOTHING;
  const own = (face.zone === 'hand' || face.zone === 'command') && face.piece.owner === seat ? ORDINARILY : NOTHING;
  const mayPlay = rulesOn(world, face, 'may_play');
  const mayCast = isLand(face) ? NOTHING : rulesOn(world, face, 'may_cast');
  if (mayPlay.length + mayCast.length === 0) return own;
  const given = [...mayPlay, ...mayCast].filter(({ scope }) => scope.controller === seat);
  return [...new Set([...own, ...given.flatMap((active) => permissionsBy(world, active, face))])];
}

function grantedPermission({ free, paying }: Grant['effect']): Permission {
  return free ? FOR_FREE : { ...ORDINARY, instead: paying ?? null };
}

/** What an effect asks of the card that it lets a player choose, it asks of the face that is cast (CR 601.3e). */
function isGranted(world: World, face: GameObject, { effect, scope }: Grant): boolean {
  const choice = choiceOf(effect);
  return (effect.do === 'play' || !isLand(face)) && (choice === null || selects(world, choice.choose, face, scope));
}

export function spendPermission(world: World, { use }: Permission): void {
  if (use !== null) noteUse(world, 'permit', use.source, use.label);
}
