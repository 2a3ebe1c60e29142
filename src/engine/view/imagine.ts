// A world that one seat cannot tell from the real one, and that depends on nothing which the seat cannot know.
import { BLANK } from '../state/characteristics.ts';
import { MAX_SEATS, type ObjectId, type Seat } from '../state/ids.ts';
import { inRandomOrder } from '../state/mutation.ts';
import { copyObject, type GameObject, type Piece } from '../state/object.ts';
import { seeded } from '../state/random.ts';
import { NOTHING } from '../state/scope.ts';
import { forkState, type GameState, objectOf } from '../state/state.ts';
import { World } from '../world.ts';
import { guessCards } from './guess.ts';
import { mentionedIn } from './view.ts';
import { knowersOf, mayRead } from './visibility.ts';

function byName(a: Piece, b: Piece): number {
  return a.printed.name < b.printed.name ? -1 : Number(a.printed.name > b.printed.name);
}

function isCommander({ commanders }: GameState, { serial }: Piece): boolean {
  return commanders.some((each) => each.serial === serial);
}

function withPiece(object: GameObject, piece: Piece): GameObject {
  const changed = copyObject(object);
  changed.piece = piece;
  if (object.faceDown) return changed;
  changed.base = piece.printed;
  changed.departure &&= { ...changed.departure, characteristics: piece.printed, copiable: piece.printed };
  return changed;
}

/** An id can be followed from a public zone into a library, so its place there must tell nothing. */
function sortHidden(library: ObjectId[], hidden: ReadonlySet<ObjectId>): void {
  const sorted = library.filter((id) => hidden.has(id)).sort((a, b) => b - a);
  library.forEach((id, index) => {
    if (hidden.has(id)) library[index] = sorted.pop() ?? id;
  });
}

/** Deals one owner's hidden cards again. Commanders are among them if they were, since all know that. */
function redeal(world: World, slots: readonly GameObject[], guess: (count: number) => readonly Piece[]): void {
  const { state } = world;
  const pieces = slots.map(({ piece }) => piece).sort((a, b) => a.serial - b.serial);
  const unknown = pieces.filter((piece) => !isCommander(state, piece));
  const guesses = guess(unknown.length);
  const guessed = unknown.map(({ serial, kind, owner }, index): Piece => {
    const { card, printed } = guesses[index] ?? { card: null, printed: BLANK };
    return { serial, kind, owner, card, printed };
  });
  inRandomOrder(world, [...pieces.filter((piece) => isCommander(state, piece)), ...guessed]).forEach((piece, index) => {
    const slot = slots[index];
    if (slot !== undefined) state.objects[slot.id - MAX_SEATS] = withPiece(slot, piece);
  });
}

/** The record that a hidden card left in an earlier zone would give it away, so it becomes what it led to. */
function rewriteTraces(state: GameState, isKnown: (object: GameObject) => boolean): void {
  for (let index = state.objects.length - 1; index >= 0; index--) {
    const object = state.objects[index];
    if (object?.departure == null || object.piece.kind !== 'card' || isKnown(object)) continue;
    const successor = state.objects[object.departure.successor - MAX_SEATS];
    const piece = successor?.piece ?? { ...object.piece, card: null, printed: BLANK };
    if (piece !== object.piece) state.objects[index] = withPiece(object, piece);
  }
  state.past = state.past.map((past) =>
    past.seen === null || isKnown(past.seen)
      ? past
      : { ...past, seen: withPiece(past.seen, objectOf(state, past.seen.id).piece) },
  );
}

/** The top frame has been told nothing yet, and asks again when the world is run. */
export function imagined(real: World, seat: Seat, seed: string | number): World {
  const world = new World(forkState(real.state), real.cardPool);
  const { state } = world;
  const shown = new Set(state.decision?.seat === seat ? mentionedIn(state.decision) : NOTHING);
  const isKnown = (object: GameObject): boolean =>
    mayRead(knowersOf(real, object), seat) || (shown.has(object.id) && !object.faceDown);
  const cards = state.objects.filter(({ departure, piece }) => departure === null && piece.kind === 'card');
  const hidden = new Set(cards.filter((card) => !isKnown(card)).map(({ id }) => id));
  const piecesOf = (owner: Seat, test: (id: ObjectId) => boolean): Piece[] =>
    cards.flatMap(({ id, piece }) => (piece.owner === owner && test(id) ? [piece] : [])).sort(byName);
  const own = piecesOf(seat, () => true);
  state.random = seeded(seed);
  state.players.forEach((player, owner) => {
    const slots = cards.filter(({ id, piece }) => piece.owner === owner && hidden.has(id));
    const seen = piecesOf(owner, (id) => !hidden.has(id));
    redeal(world, slots, (count) =>
      owner === seat
        ? piecesOf(seat, (id) => hidden.has(id)).filter((piece) => !isCommander(state, piece))
        : guessCards(world, seen, own, count),
    );
    sortHidden(player.library, hidden);
    if (owner !== seat) player.sideboard = NOTHING;
  });
  rewriteTraces(state, isKnown);
  state.decision = null;
  state.answers = NOTHING;
  state.loop = null;
  return world;
}
