// CR 903: what being a commander means. In a game with no commanders, none of it applies.
import { asking, confirm } from '../decision/ask.ts';
import { zoneChange } from '../events/placement.ts';
import { copyEvent, type GameEvent } from '../state/event.ts';
import { isObject, isSeat, NONE, type ObjectId, type Seat } from '../state/ids.ts';
import { editStatus } from '../state/mutation.ts';
import { type GameObject, LEFT_WHERE_IT_IS } from '../state/object.ts';
import { NOTHING } from '../state/scope.ts';
import { type Commander, type GameState, objectOf, playerOf } from '../state/state.ts';
import type { World } from '../world.ts';

const TAX = 2;
const LETHAL_DAMAGE = 21;

/** The designation belongs to the card, whatever it is a copy of and wherever it goes (CR 903.3). */
export function commanderOf({ commanders }: GameState, { piece }: GameObject): Commander | undefined {
  return commanders.length === 0 ? undefined : commanders.find(({ serial }) => serial === piece.serial);
}

export function designate(
  state: GameState,
  { piece }: GameObject,
  casts = 0,
  damage: readonly number[] = NOTHING,
): void {
  const { serial, owner, printed } = piece;
  const dealt = state.players.map((_, seat) => damage[seat] ?? 0);
  state.commanders = [...state.commanders, { serial, owner, name: printed.name, casts, damage: dealt }];
}

function update(world: World, object: GameObject, change: (commander: Commander) => Partial<Commander>): void {
  const { state } = world;
  const commander = commanderOf(state, object);
  if (commander === undefined) return;
  state.commanders = state.commanders.map((each) => (each === commander ? { ...each, ...change(each) } : each));
  world.changed();
}

/** CR 903.8 */
export function taxOn(state: GameState, card: GameObject): number {
  return card.zone === 'command' ? TAX * (commanderOf(state, card)?.casts ?? 0) : 0;
}

export function noteCast(world: World, card: GameObject): void {
  if (card.zone === 'command') update(world, card, ({ casts }) => ({ casts: casts + 1 }));
}

export function noteDamage(world: World, { manner, subject, source, amount }: GameEvent): void {
  if (manner !== 'combat' || !isSeat(subject)) return;
  update(world, objectOf(world.state, source), ({ damage }) => ({
    damage: damage.with(subject, (damage[subject] ?? 0) + amount),
  }));
}

/** CR 903.10a */
export function isSlainByCommander({ commanders }: GameState, seat: Seat): boolean {
  return commanders.some(({ damage }) => (damage[seat] ?? 0) >= LETHAL_DAMAGE);
}

function wantsHome(world: World, { id, piece }: GameObject): boolean {
  return confirm(asking(world, piece.owner, id), 'commander', [id]);
}

/** Commanders that have reached a graveyard or exile since state-based actions were last checked (CR 903.9a). */
export function fallenCommanders(state: GameState): readonly GameObject[] {
  if (state.commanders.length === 0) return NOTHING;
  const turnsAway = ({ piece }: GameObject): number =>
    (piece.owner - state.active + state.players.length) % state.players.length;
  return [...state.exile, ...state.players.flatMap(({ graveyard }) => graveyard)]
    .map((id) => objectOf(state, id))
    .filter((card) => !(card.history & LEFT_WHERE_IT_IS) && commanderOf(state, card) !== undefined)
    .sort((a, b) => turnsAway(a) - turnsAway(b));
}

export function chooseReturns(world: World, fallen: readonly GameObject[]): GameEvent[] {
  return fallen
    .filter((card) => wantsHome(world, card))
    .map((card) => zoneChange('move', card, 'command', card.piece.owner));
}

export function markOffered(world: World, fallen: readonly GameObject[]): void {
  for (const { id } of fallen) editStatus(world, id).history |= LEFT_WHERE_IT_IS;
}

function boundForHiding(state: GameState, { kind, subject, player, to }: GameEvent): ObjectId {
  if (kind === 'draw' && to === null) return playerOf(state, player).library.at(-1) ?? NONE;
  return to === 'hand' || to === 'library' ? subject : NONE;
}

/** CR 903.9b. Null unless the event would put a commander into a hand or a library; otherwise, as its owner wants it. */
export function offerCommandZone(world: World, event: GameEvent): GameEvent | null {
  const { state } = world;
  const id = state.commanders.length === 0 ? NONE : boundForHiding(state, event);
  const card = isObject(id) ? objectOf(state, id) : null;
  if (card === null || commanderOf(state, card) === undefined) return null;
  if (!wantsHome(world, card)) return event;
  const diverted = copyEvent(event);
  // A card that does not reach the hand is not drawn.
  if (event.kind === 'draw') diverted.kind = 'move';
  diverted.subject = id;
  diverted.from = card.zone;
  diverted.to = 'command';
  diverted.placement = { ...event.placement, diverted: true };
  return diverted;
}
