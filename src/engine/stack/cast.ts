// CR 601.2. Every choice is made before the card moves, so a cast that is cancelled has nothing to undo.
import { asking, chooseWord } from '../decision/ask.ts';
import { commit } from '../events/commit.ts';
import { zoneChange } from '../events/placement.ts';
import { exists } from '../query/objects.ts';
import type { FrameOf } from '../state/frame.ts';
import { NONE } from '../state/ids.ts';
import { editStatus } from '../state/mutation.ts';
import { CAST_FROM_HAND, WAS_CAST } from '../state/object.ts';
import { objectOf } from '../state/state.ts';
import { noteCast } from '../variants/commander.ts';
import type { World } from '../world.ts';
import { announce, finishPaying, scopeOnStack } from './announce.ts';
import { beginPaying } from './cost.ts';
import { methodProblem, permittedMethods, spellProposal } from './permission.ts';

export function runCast(world: World, { seat, card: id, granted }: FrameOf<'cast'>): void {
  const { state } = world;
  if (!exists(world, seat) || !exists(world, id)) return;
  const card = objectOf(state, id);
  const who = asking(world, seat, id, null, granted === null);
  const permitted = granted === null ? permittedMethods(world, seat, card) : [granted];
  const method = chooseWord(
    who,
    'method',
    permitted.filter((each) => methodProblem(world, seat, card, each) === null),
  );
  if (method === undefined) return;
  const announcement = announce(who, spellProposal(world, seat, card, method));
  const { modes, targets, bill, picks } = announcement;

  const payment = beginPaying(world, bill, picks);
  noteCast(world, card);
  commit(world, [zoneChange('move', card, 'stack', seat)]);
  const spell = editStatus(world, objectOf(state, id).departure?.successor ?? NONE);
  const scope = scopeOnStack(bill.scope, spell.id, spell.id);
  spell.entry = { ability: null, modes, targets, scope };
  spell.x = scope.x;
  spell.history = WAS_CAST | (card.zone === 'hand' ? CAST_FROM_HAND : 0);
  finishPaying(world, spell.id, announcement, scope, payment);
}
