import { rulesOn } from '../query/rules.ts';
import { EVERYONE } from '../state/ids.ts';
import { editStatus } from '../state/mutation.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';

/** CR 401.5. Done before each draw and before priority, so never in the middle of a cast. */
export function showTopCards(world: World): void {
  if (!world.board().rules.has('sees_top')) return;
  for (const [seat, { library }] of world.state.players.entries()) {
    const top = library.at(-1);
    const seers = rulesOn(world, seat, 'sees_top').reduce(
      (mask, { rule }) => mask | (rule.revealed ? EVERYONE : 1 << seat),
      0,
    );
    if (top !== undefined && seers & ~objectOf(world.state, top).seenBy) editStatus(world, top).seenBy |= seers;
  }
}
