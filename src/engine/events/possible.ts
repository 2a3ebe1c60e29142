import { canAttach } from '../query/attachment.ts';
import { recordOf } from '../query/evaluate.ts';
import { exists, hasType, isPermanent } from '../query/objects.ts';
import { hasRule } from '../query/rules.ts';
import { CREATURE, PERMANENT, PLANESWALKER } from '../state/characteristics.ts';
import type { GameEvent } from '../state/event.ts';
import { reverseOf } from '../state/faces.ts';
import { isSeat, NONE } from '../state/ids.ts';
import type { GameObject } from '../state/object.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { enteringAs, enteringUnder } from './placement.ts';

function canMove(world: World, event: GameEvent, object: GameObject): boolean {
  // A token that has left the battlefield stays where it is (CR 111.8).
  if (event.from === event.to || world.state.ceasing.includes(object.id)) return false;
  if (event.kind === 'destroy') return !hasRule(world, object, 'cant_be_destroyed');
  if (event.kind === 'counter') return !hasRule(world, object, 'cant_be_countered');
  if (event.to !== 'battlefield') return true;
  // CR 400.4a, 712.14a and 800.4b
  return ((enteringAs(object, event.placement)?.types ?? 0) & PERMANENT) !== 0 && exists(world, enteringUnder(event));
}

/** An event that cannot happen is not replaced either (CR 614.17). */
export function isPossible(world: World, event: GameEvent): boolean {
  const { kind, subject, player, amount } = event;
  // A permanent explores or connives even when it has gone (CR 701.44c, 701.50c).
  if (kind === 'explore' || kind === 'connive') return true;
  if (subject !== NONE && !exists(world, subject)) return false;
  const object = subject === NONE || isSeat(subject) ? null : objectOf(world.state, subject);
  if (event.to !== null) return object !== null && canMove(world, event, object);
  switch (kind) {
    case 'damage':
      return (
        amount > 0 && (object === null || (isPermanent(object) && hasType(world, object, CREATURE | PLANESWALKER)))
      );
    case 'gain_life':
      return amount > 0 && exists(world, player) && !hasRule(world, player, 'cant_gain_life');
    case 'lose_life':
    case 'create':
    case 'scry':
      return amount > 0 && exists(world, player);
    case 'draw':
    case 'shuffle':
      return exists(world, player);
    case 'lose_game':
      return exists(world, player) && !hasRule(world, player, 'cant_lose');
    case 'turn_up':
      // CR 701.40g
      return object?.zone === 'battlefield' && object.faceDown && (object.piece.printed.types & PERMANENT) !== 0;
    case 'designate':
      return object?.zone === 'battlefield';
    case 'put_counters':
      return (
        amount > 0 && (event.manner === 'entering' || !hasRule(world, recordOf(world, subject), 'cant_get_counters'))
      );
    case 'remove_counters':
      return amount > 0;
    case 'tap':
    case 'untap':
      return object?.zone === 'battlefield' && object.tapped === (kind === 'untap');
    case 'transform':
      return (
        object?.zone === 'battlefield' && !object.faceDown && ((reverseOf(object.piece)?.types ?? 0) & PERMANENT) !== 0
      );
    case 'attach':
      return (
        object?.zone === 'battlefield' && object.attachedTo !== event.source && canAttach(world, object, event.source)
      );
    default:
      return true;
  }
}
