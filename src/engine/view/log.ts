// The game log is the committed events, with names put to the ids and a note of who may read each name.
import { characteristicsOf } from '../query/objects.ts';
import type { GameEvent, Place } from '../state/event.ts';
import { type Entity, EVERYONE, isSeat, NONE, type ObjectId, type Seat } from '../state/ids.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';
import type { Viewer } from './view-types.ts';
import { audienceOf, checkViewer, mayRead } from './visibility.ts';

export type Mention =
  | { readonly kind: 'player'; readonly seat: Seat }
  /** For an ability on the stack, the name is its source's. A face-down permanent's is empty. */
  | { readonly kind: 'object' | 'ability'; readonly id: ObjectId; readonly name: string }
  | { readonly kind: 'hidden' };

export interface LogEntry {
  readonly kind: GameEvent['kind'];
  /** The roles are those of the language's `EventPattern`. */
  readonly subject: Mention | null;
  readonly player: Seat | null;
  readonly source: Mention | null;
  /** What a zone change made of the subject. */
  readonly result: Mention | null;
  readonly amount: number;
  readonly from: Place | null;
  readonly to: Place | null;
  /** The counter, the step, the token, the end of the library, what was chosen, or why a player lost. */
  readonly detail: string;
  readonly manner: GameEvent['manner'];
}

/** An entry with its secrets, and who may read them. Only `entryFor` should look inside. */
export interface LogRecord {
  readonly entry: LogEntry;
  /** Masks of seats. */
  readonly subjectAudience: number;
  readonly resultAudience: number;
}

function mention(world: World, entity: Entity): Mention | null {
  if (entity === NONE) return null;
  if (isSeat(entity)) return { kind: 'player', seat: entity };
  const object = objectOf(world.state, entity);
  const isAbility = object.piece.kind === 'ability' && object.entry !== null;
  const named = isAbility ? objectOf(world.state, object.entry.scope.source) : object;
  // What is face down is revealed as it leaves, unless it stays face down (CR 708.9).
  const successor = named.departure?.successor ?? NONE;
  const isRevealed =
    named.faceDown && named.departure !== null && (successor === NONE || !objectOf(world.state, successor).faceDown);
  const { name } = isRevealed ? named.piece.printed : characteristicsOf(world, named);
  return { kind: isAbility ? 'ability' : 'object', id: entity, name };
}

function recordOf(world: World, event: GameEvent): LogRecord {
  const { kind, subject, player, amount, from, to, manner, placement } = event;
  const object = subject === NONE || isSeat(subject) ? null : objectOf(world.state, subject);
  const successor = to === null ? NONE : (object?.departure?.successor ?? NONE);
  const result = successor === NONE ? null : objectOf(world.state, successor);
  const isShown = placement.revealed || kind === 'activate' || kind === 'trigger';
  const looker = kind === 'look' || kind === 'choose' ? 1 << player : 0;
  const seenBefore = object === null || isShown ? EVERYONE : audienceOf(object) | looker;
  const seenAfter = result === null ? 0 : audienceOf(result);
  const detail = kind === 'arrange' || to === 'library' ? placement.position : (event.token?.name ?? event.detail);
  const entry = {
    kind,
    subject: mention(world, subject),
    player: player === NONE ? null : player,
    source: mention(world, event.source),
    result: mention(world, successor),
    amount,
    from,
    to,
    detail,
    manner,
  };
  return { entry, subjectAudience: seenBefore | (result?.faceDown ? 0 : seenAfter), resultAudience: seenAfter };
}

export function record(world: World, events: readonly GameEvent[]): void {
  for (const event of events) world.log?.push(recordOf(world, event));
}

export function entryFor({ entry, subjectAudience, resultAudience }: LogRecord, viewer: Viewer): LogEntry {
  checkViewer(viewer);
  const shown = (what: Mention | null, audience: number): Mention | null =>
    what === null || mayRead(audience, viewer) ? what : { kind: 'hidden' };
  if (subjectAudience === EVERYONE && (entry.result === null || resultAudience === EVERYONE)) return entry;
  return { ...entry, subject: shown(entry.subject, subjectAudience), result: shown(entry.result, resultAudience) };
}
