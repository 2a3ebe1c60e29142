// CR 305: playing a land.

import { type Asking, asking, chooseWord } from '../decision/ask.ts';
import { facesOf } from '../effects/operands.ts';
import { batch } from '../events/commit.ts';
import { zoneChange } from '../events/placement.ts';
import { exists } from '../query/objects.ts';
import { rulesOn } from '../query/rules.ts';
import { PLAINLY } from '../state/event.ts';
import type { Frame, FrameOf, Grant } from '../state/frame.ts';
import type { Entity, Seat } from '../state/ids.ts';
import { isObject } from '../state/ids.ts';
import { distinct, flatMapped } from '../state/lists.ts';
import { editPlayer } from '../state/mutation.ts';
import type { GameObject } from '../state/object.ts';
import { NOTHING } from '../state/scope.ts';
import { objectOf, playerOf } from '../state/state.ts';
import type { World } from '../world.ts';
import type { Permission } from './permission.ts';
import { isLand, isPlayable, isSorceryTime, permissionsFor, spendPermission } from './permission.ts';
import { castProblem } from './spell.ts';

interface LandPlay {
  readonly face: GameObject;
  readonly permission: Permission;
}

export function hasLandFace(card: GameObject): boolean {
  return isLand(card) || (card.piece.card?.layout === 'modal' && facesOf(card).some(isLand));
}

export function hasLandPlay(world: World, seat: Seat): boolean {
  const { landsPlayed } = playerOf(world.state, seat);
  return (
    landsPlayed === 0 ||
    landsPlayed <= rulesOn(world, seat, 'extra_lands').reduce((sum, { rule }) => sum + rule.count, 0)
  );
}

/** An effect that offers it ignores timing, but not whose turn it is (CR 305.3). */
export function landPlays(world: World, seat: Seat, card: GameObject, grant: Grant | null): LandPlay[] {
  if (!isPlayable(card) || world.state.active !== seat || !hasLandPlay(world, seat)) return [];
  return flatMapped(facesOf(card), (face) => {
    const permissions = isLand(face) ? permissionsFor(world, seat, face, grant) : NOTHING;
    // A land has no cost, so the permissions differ only in what they use up.
    const free = permissions.find(({ use }) => use === null);
    return (free === undefined ? permissions : [free]).map((permission) => ({ face, permission }));
  });
}

export function wordsOfPlay({ face, permission }: LandPlay): string[] {
  return [face.base.name, ...permission.words];
}

export function landProblem(world: World, seat: Seat, card: GameObject): string | null {
  if (!hasLandFace(card)) return 'Only a land is played; other cards are cast.';
  if (!isSorceryTime(world.state, seat))
    return 'A land can be played only in a main phase of your own turn, with the stack empty.';
  if (!hasLandPlay(world, seat)) return 'You have played all the lands that you may this turn.';
  return landPlays(world, seat, card, null).length > 0 ? null : 'It cannot be played from where it is.';
}

/** For a card that an effect offers as it resolves (CR 608.2g). */
export function canPlayNow(world: World, seat: Seat, id: Entity, grant: Grant): boolean {
  if (!isObject(id) || !exists(world, id)) return false;
  const card = objectOf(world.state, id);
  return landPlays(world, seat, card, grant).length > 0 || castProblem(world, seat, card, grant) === null;
}

export function playFrames(world: World, seat: Seat, cards: readonly Entity[], granted: Grant): Frame[] {
  return cards
    .filter((card) => canPlayNow(world, seat, card, granted))
    .map((card) => ({ kind: 'play', seat, card, granted }));
}

const AS_A_SPELL = 'as a spell';

function choosePlay(who: Asking, card: GameObject, granted: Grant | null): LandPlay | typeof AS_A_SPELL | undefined {
  const { world, seat } = who;
  const plays = landPlays(world, seat, card, granted);
  const mayCast = granted !== null && castProblem(world, seat, card, granted) === null;
  if (plays.length <= 1 && !mayCast) return plays[0];
  const names = plays.map((play) => wordsOfPlay(play).join(', '));
  const chosen = chooseWord(who, 'method', distinct(mayCast ? [...names, AS_A_SPELL] : names));
  return chosen === AS_A_SPELL ? AS_A_SPELL : plays[names.indexOf(chosen ?? '')];
}

export function runPlay(world: World, { seat, card: id, granted }: FrameOf<'play'>): void {
  const { state } = world;
  if (!exists(world, seat) || !exists(world, id)) return;
  const card = objectOf(state, id);
  const play = choosePlay(asking(world, seat, id, null, granted === null), card, granted);
  if (play === AS_A_SPELL) state.frames.push({ kind: 'cast', seat, card: id, granted });
  if (typeof play !== 'object') return;
  spendPermission(world, play.permission);
  editPlayer(world, seat).landsPlayed++;
  state.passes = 0;
  const event = zoneChange('play', card, 'battlefield', seat);
  if (play.face.base.name !== card.base.name) event.placement = { ...PLAINLY, transformed: true };
  state.frames.push(batch([event]));
}
