// CR 704: state-based actions.

import type { Ability } from '../../language/ability.ts';
import { asPrinted } from '../../language/keywords.ts';
import { asking, group, select } from '../decision/ask.ts';
import { batch } from '../events/commit.ts';
import { zoneChange } from '../events/placement.ts';
import { ceaseToExist } from '../events/zone-change.ts';
import { canAttach } from '../query/attachment.ts';
import { characteristicsOf, controllerOf, exists } from '../query/objects.ts';
import { inTurnOrder } from '../query/players.ts';
import { hasRule } from '../query/rules.ts';
import { type Characteristics, CREATURE, isSaga, LEGENDARY, PLANESWALKER, WORLD } from '../state/characteristics.ts';
import { countOf } from '../state/counters.ts';
import { detailed, type GameEvent, newEvent } from '../state/event.ts';
import { NONE, type ObjectId } from '../state/ids.ts';
import { editObject, editPlayer, editStatus } from '../state/mutation.ts';
import { DEATHTOUCHED, type GameObject } from '../state/object.ts';
import { NOTHING } from '../state/scope.ts';
import { objectOf, type Player } from '../state/state.ts';
import { chooseReturns, fallenCommanders, isSlainByCommander, markOffered } from '../variants/commander.ts';
import type { World } from '../world.ts';

const LETHAL_POISON = 10;

export interface Findings {
  readonly events: GameEvent[];
  readonly unattached: ObjectId[];
  readonly fallen: readonly GameObject[];
  /** Legendary permanents that share a name and a controller. */
  readonly rivals: readonly (readonly GameObject[])[];
}

/** CR 704.5a-c */
function reasonToLose({ life, drewFromEmptyLibrary, counters }: Player): string | null {
  if (life <= 0) return 'life';
  if (drewFromEmptyLibrary) return 'library';
  return countOf(counters, 'poison') >= LETHAL_POISON ? 'poison' : null;
}

type Fate = 'move' | 'destroy' | 'sacrifice';

/** CR 714.4 */
function isTold({ state }: World, { id, counters }: GameObject, is: Characteristics): boolean {
  if (!isSaga(is) || countOf(counters, 'lore') < is.abilities.finalChapter) return false;
  const waiting = [...state.triggers, ...state.stack.map((each) => objectOf(state, each).entry)];
  return !waiting.some((each) => each?.ability && each.scope.source === id && isChapter(asPrinted(each.ability)));
}

function isChapter(ability: Ability): boolean {
  return typeof ability !== 'string' && ability.kind === 'chapter';
}

/** CR 704.5f-i, 704.5m and 704.5s */
function fateOf(world: World, permanent: GameObject, is: Characteristics): Fate | null {
  if (is.types & CREATURE && is.toughness <= 0) return 'move';
  if (is.types & PLANESWALKER && countOf(permanent.counters, 'loyalty') === 0) return 'move';
  if (is.abilities.enchant !== null || permanent.attachedTo !== NONE) {
    // A bestowed Aura only becomes unattached (CR 702.103f).
    if (
      is.subtypes.includes('Aura') &&
      !permanent.paid.includes('bestow') &&
      !canAttach(world, permanent, permanent.attachedTo)
    )
      return 'move';
  }
  if (isTold(world, permanent, is)) return 'sacrifice';
  const isSlain = is.types & CREATURE && (permanent.damage >= is.toughness || permanent.history & DEATHTOUCHED);
  return isSlain && !hasRule(world, permanent, 'cant_be_destroyed') ? 'destroy' : null;
}

/** CR 704.5q */
function annihilating(permanent: GameObject): readonly GameEvent[] {
  const amount = Math.min(countOf(permanent.counters, '+1/+1'), countOf(permanent.counters, '-1/-1'));
  if (amount === 0) return NOTHING;
  return ['+1/+1', '-1/-1'].map((counter) =>
    detailed(newEvent('remove_counters', permanent.id, NONE, NONE, amount), counter),
  );
}

/** CR 704.5j */
function rivalsAmong(world: World, legends: readonly GameObject[]): readonly GameObject[][] {
  if (legends.length < 2) return NOTHING;
  return inTurnOrder(world.state).flatMap((seat) => {
    const byName = new Map<string, GameObject[]>();
    for (const legend of legends.filter((each) => controllerOf(world, each) === seat)) {
      const { name } = characteristicsOf(world, legend);
      byName.set(name, [...(byName.get(name) ?? NOTHING), legend]);
    }
    return [...byName].filter(([name, same]) => name !== '' && same.length > 1).map(([, same]) => same);
  });
}

function toGraveyard(world: World, kind: Fate, permanent: GameObject): GameEvent {
  return zoneChange(kind, permanent, 'graveyard', controllerOf(world, permanent));
}

export function findStateBasedActions(world: World): Findings {
  const { state } = world;
  const events: GameEvent[] = [];
  const unattached: ObjectId[] = [];
  const legends: GameObject[] = [];
  const worlds: GameObject[] = [];
  state.players.forEach((player, seat) => {
    const reason = player.lost
      ? null
      : (reasonToLose(player) ?? (isSlainByCommander(state, seat) ? 'commander' : null));
    if (reason !== null && !hasRule(world, seat, 'cant_lose'))
      events.push(detailed(newEvent('lose_game', NONE, seat, NONE), reason));
  });
  for (const id of world.board().watched) {
    const permanent = objectOf(state, id);
    const is = characteristicsOf(world, permanent);
    const fate = fateOf(world, permanent, is);
    if (fate !== null) events.push(toGraveyard(world, fate, permanent));
    else if (permanent.attachedTo !== NONE && !canAttach(world, permanent, permanent.attachedTo)) unattached.push(id);
    if (permanent.counters.length > 1) events.push(...annihilating(permanent));
    if (is.supertypes & LEGENDARY) legends.push(permanent);
    if (is.supertypes & WORLD && fate === null) worlds.push(permanent);
  }
  // CR 704.5k
  for (const older of worlds) {
    if (worlds.some((other) => other !== older && other.faceSince >= older.faceSince))
      events.push(toGraveyard(world, 'move', older));
  }
  return { events, unattached, fallen: fallenCommanders(state), rivals: rivalsAmong(world, legends) };
}

export function areAny(world: World, { events, unattached, fallen, rivals }: Findings): boolean {
  return events.length + unattached.length + fallen.length + rivals.length + world.state.ceasing.length > 0;
}

export function hasStateBasedActions(world: World): boolean {
  return areAny(world, findStateBasedActions(world));
}

/** The legend rule's choices, which come before anything is done. */
function outrivalled(world: World, { rivals, events }: Findings): GameEvent[] {
  return rivals.flatMap((same) => {
    const seat = same[0] ? controllerOf(world, same[0]) : NONE;
    const kept = select(
      asking(world, seat),
      'legend',
      group(
        same.map(({ id }) => id),
        1,
      ),
    );
    const isLeaving = (id: ObjectId): boolean => events.some(({ subject, to }) => subject === id && to !== null);
    return same
      .filter(({ id }) => !kept.includes(id) && !isLeaving(id))
      .map((legend) => toGraveyard(world, 'move', legend));
  });
}

/** The moves that players decide on. */
export function choicesFor(world: World, findings: Findings): readonly GameEvent[] {
  if (findings.rivals.length + findings.fallen.length === 0) return NOTHING;
  return [...outrivalled(world, findings), ...chooseReturns(world, findings.fallen)];
}

/** What counts only "since the last time state-based actions were checked" (CR 704.5b, 704.5h). */
export function clearMarks(world: World): void {
  const { state } = world;
  for (const id of world.board().watched)
    if (objectOf(state, id).history & DEATHTOUCHED) editStatus(world, id).history &= ~DEATHTOUCHED;
  state.players.forEach(({ drewFromEmptyLibrary }, seat) => {
    if (drewFromEmptyLibrary) editPlayer(world, seat).drewFromEmptyLibrary = false;
  });
}

/** All at once, as a single event (CR 704.3). */
export function performStateBasedActions(
  world: World,
  { events, unattached, fallen }: Findings,
  chosen: readonly GameEvent[],
): void {
  const { state } = world;
  for (const id of state.ceasing) if (exists(world, id)) ceaseToExist(world, id);
  state.ceasing = NOTHING;
  markOffered(world, fallen);
  for (const id of unattached) editObject(world, id).attachedTo = NONE;
  state.frames.push(batch([...events, ...chosen]));
}
