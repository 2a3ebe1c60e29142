// CR 725 and 702.131: the monarch, and the city's blessing.

import type { TriggeredAbility } from '../../language/ability.ts';
import type { Title } from '../../language/vocabulary.ts';
import { controllerOf, hasKeyword } from '../query/objects.ts';
import { standIn } from '../query/players.ts';
import { detailed, newEvent } from '../state/event.ts';
import type { ObjectId, Seat } from '../state/ids.ts';
import { NONE } from '../state/ids.ts';
import type { Lasting } from '../state/lasting.ts';
import { addLasting, editPlayer, endLasting, nextTimestamp } from '../state/mutation.ts';
import type { GameObject } from '../state/object.ts';
import { binding, NOTHING, newScope, withBinding } from '../state/scope.ts';
import { objectOf, playerOf } from '../state/state.ts';
import { record } from '../view/log.ts';
import type { World } from '../world.ts';

const PERMANENTS_TO_ASCEND = 10;
/** The name that marks the monarch's abilities. */
const CROWN = 'the crown';

/** CR 725.2 */
const OF_THE_MONARCH: readonly TriggeredAbility[] = [
  { kind: 'triggered', when: { event: 'step', step: 'end', player: 'you' }, effects: [{ do: 'draw', amount: 1 }] },
  {
    kind: 'triggered',
    when: { event: 'damage', combat: true, subject: 'you', source: { class: { type: 'creature' } } },
    effects: [{ do: 'become_monarch', who: { controller_of: 'event_source' } }],
  },
];

export function isCrown(lasting: Lasting): boolean {
  return lasting.kind === 'delayed' && lasting.scope.bindings.some(({ name }) => name === CROWN);
}

function entitle(world: World, seat: Seat, title: Title, source: ObjectId): void {
  const player = editPlayer(world, seat);
  player.titles = [...player.titles, title];
  if (world.log !== null) record(world, [detailed(newEvent('designate', seat, seat, source), title)]);
}

/** The monarch's abilities have no source, so they are shown as those of whatever gave the crown. */
export function crown(world: World, seat: Seat, source: ObjectId): void {
  const { players } = world.state;
  if (playerOf(world.state, seat).titles.includes('monarch')) return;
  for (const [other, { titles }] of players.entries())
    if (titles.includes('monarch')) editPlayer(world, other).titles = titles.filter((title) => title !== 'monarch');
  endLasting(world, isCrown);
  entitle(world, seat, 'monarch', source);
  addCrown(world, seat, source);
}

export function addCrown(world: World, seat: Seat, source: ObjectId): void {
  const scope = withBinding(newScope(source, seat, 0), binding(CROWN, NOTHING));
  for (const ability of OF_THE_MONARCH) {
    const timestamp = nextTimestamp(world.state);
    addLasting(world, {
      kind: 'delayed',
      timestamp,
      scope,
      expiry: { at: 'indefinitely', of: NONE },
      ability,
      repeats: true,
    });
  }
}

/** CR 725.4 */
export function passCrown(world: World, leaver: Seat): void {
  const { state } = world;
  const held = state.lasting.find(isCrown);
  if (held?.scope.controller === leaver) crown(world, standIn(state, state.active), held.scope.source);
}

/** CR 702.131a-b */
export function ascend(world: World, source: GameObject): void {
  const seat = controllerOf(world, source);
  const isGreat = (world.board().controlled[seat]?.length ?? 0) >= PERMANENTS_TO_ASCEND;
  if (isGreat && !playerOf(world.state, seat).titles.includes('blessed') && hasKeyword(world, source, 'ascend'))
    entitle(world, seat, 'blessed', source.id);
}

export function noticeAscension(world: World): void {
  const { state } = world;
  for (const id of world.board().ascending) ascend(world, objectOf(state, id));
}
