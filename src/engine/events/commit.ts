// Makes a batch of final events happen, all at once, and lets triggered abilities see them.

import { DESIGNATIONS, STEPS } from '../../language/vocabulary.ts';
import { isKeywordCounter } from '../layers/active-counters.ts';
import { recordOf } from '../query/evaluate.ts';
import { exists } from '../query/objects.ts';
import { inTurnOrder } from '../query/players.ts';
import { hasRule } from '../query/rules.ts';
import { countOf, withCounters } from '../state/counters.ts';
import { EFFORT, spend } from '../state/effort.ts';
import { copyEvent, type GameEvent, kindBit, newEvent } from '../state/event.ts';
import { reverseOf } from '../state/faces.ts';
import type { BatchFrame, Frame, Report } from '../state/frame.ts';
import { EVERYONE, isSeat, NONE, type ObjectId } from '../state/ids.ts';
import { flatMapped } from '../state/lists.ts';
import {
  addObject,
  editObject,
  editPlayer,
  editStatus,
  enterStep,
  newPiece,
  nextTimestamp,
  shuffleLibrary,
} from '../state/mutation.ts';
import { NOTHING } from '../state/scope.ts';
import { checkRoom, objectOf, playerOf, schedule } from '../state/state.ts';
import { noticeAscension } from '../variants/titles.ts';
import { record } from '../view/log.ts';
import type { World } from '../world.ts';
import { dealDamage, excessIn } from './damage.ts';
import { endDepartedEffects, noteLapse } from './expiry.ts';
import { remember } from './past.ts';
import { zoneChange } from './placement.ts';
import { report } from './report.ts';
import { showTopCards } from './top-card.ts';
import { noticeStateTriggers, noticeTriggers } from './triggers.ts';
import { arrangeLibraries, changeZones } from './zone-change.ts';

export function batch(events: readonly GameEvent[], to: Report | null = null): BatchFrame {
  return { kind: 'batch', events, settled: 0, instead: NOTHING, report: to };
}

/** A draw takes whatever is on top when it happens (CR 121.1). */
function drawn(world: World, event: GameEvent): GameEvent | null {
  showTopCards(world);
  const player = editPlayer(world, event.player);
  const top = player.library.at(-1);
  if (top === undefined) {
    player.drewFromEmptyLibrary = true;
    return null;
  }
  player.cardsDrawn++;
  return zoneChange('draw', objectOf(world.state, top), 'hand', event.player, event.source);
}

function changeCounters(world: World, event: GameEvent): GameEvent | null {
  const subject =
    event.manner === 'entering' ? (objectOf(world.state, event.subject).departure?.successor ?? NONE) : event.subject;
  if (
    !exists(world, subject) ||
    (event.manner === 'entering' && hasRule(world, recordOf(world, subject), 'cant_get_counters'))
  )
    return null;
  const holder = isSeat(subject) ? editPlayer(world, subject) : editObject(world, subject);
  // The layers read a player's counters as they do a permanent's.
  if (isSeat(subject)) world.restructured();
  const done = copyEvent(event);
  done.subject = subject;
  if (event.kind === 'remove_counters') done.amount = Math.min(event.amount, countOf(holder.counters, event.detail));
  holder.counters = withCounters(
    holder.counters,
    event.detail,
    event.kind === 'put_counters' ? done.amount : -done.amount,
  );
  if (event.kind === 'put_counters' && 'counterTimes' in holder && isKeywordCounter(event.detail))
    holder.counterTimes = withCounters(
      holder.counterTimes,
      event.detail,
      nextTimestamp(world.state) - countOf(holder.counterTimes, event.detail),
    );
  return done.amount > 0 ? done : null;
}

function transform(world: World, id: ObjectId): void {
  const timestamp = nextTimestamp(world.state);
  const permanent = editObject(world, id);
  const faces = [permanent.piece.printed, reverseOf(permanent.piece) ?? permanent.piece.printed] as const;
  const [down, up] = permanent.transformed ? [faces[1], faces[0]] : faces;
  permanent.transformed = !permanent.transformed;
  // What entered as a copy stays that copy (CR 712.18).
  if (permanent.base.name === down.name) permanent.base = up;
  permanent.timestamp = timestamp;
  permanent.faceSince = timestamp;
}

/** CR 708.8 */
function turnUp(world: World, id: ObjectId): void {
  const timestamp = nextTimestamp(world.state);
  const permanent = editObject(world, id);
  permanent.faceDown = false;
  permanent.base = permanent.piece.printed;
  permanent.timestamp = timestamp;
}

/** Applies an event that moves nothing and deals no damage. Returns what really happened. */
function apply(world: World, event: GameEvent): GameEvent | null {
  const { state } = world;
  const { kind, subject, player, amount } = event;
  switch (kind) {
    case 'gain_life':
    case 'lose_life': {
      const whose = editPlayer(world, player);
      whose.life += kind === 'gain_life' ? amount : -amount;
      whose[kind === 'gain_life' ? 'lifeGained' : 'lifeLost'] += amount;
      break;
    }
    case 'tap':
    case 'untap':
      editStatus(world, subject).tapped = kind === 'tap';
      if (kind === 'untap') noteLapse(world, subject, 'source_untaps');
      break;
    case 'put_counters':
    case 'remove_counters':
      return changeCounters(world, event);
    case 'transform':
      transform(world, subject);
      break;
    case 'turn_up':
      turnUp(world, subject);
      break;
    case 'designate': {
      const permanent = editStatus(world, subject);
      permanent.designations = DESIGNATIONS.filter(
        (each) => each === event.detail || permanent.designations.includes(each),
      );
      break;
    }
    case 'attach': {
      const attachment = editObject(world, subject);
      attachment.attachedTo = event.source;
      attachment.timestamp = nextTimestamp(state);
      break;
    }
    case 'reveal':
    case 'look':
      editStatus(world, subject).seenBy |= kind === 'reveal' ? EVERYONE : 1 << player;
      break;
    case 'shuffle':
      shuffleLibrary(world, player);
      break;
    case 'step':
      enterStep(world, STEPS.find((step) => step === event.detail) ?? state.step);
      break;
    case 'lose_game':
      if (playerOf(state, player).lost) return null;
      editPlayer(world, player).lost = true;
      world.restructured();
      break;
  }
  return event;
}

/** Tokens are made nowhere and then enter like anything else, so the same replacements apply (CR 701.7). */
function tokensFor(world: World, { token, amount, player, source, placement }: GameEvent): GameEvent[] {
  const { state } = world;
  if (token === null) return [];
  if (state.objects.length + 2 * amount > state.limits.objects) state.outcome = { kind: 'exhausted', limit: 'objects' };
  checkRoom(state, amount);
  if (state.outcome?.kind === 'exhausted') return [];
  return Array.from({ length: amount }, () => {
    const move = zoneChange(
      'move',
      addObject(world, newPiece(state, 'token', player, token), 'nowhere'),
      'battlefield',
      player,
      source,
    );
    move.placement = placement;
    return move;
  });
}

/** CR 104.2a and 104.4a; otherwise the losers leave (CR 800.4a). */
function afterLosses(world: World, losses: readonly GameEvent[]): Frame[] {
  const [winner, ...others] = inTurnOrder(world.state);
  if (others.length > 0) return losses.map(({ player }) => ({ kind: 'leave', seat: player }));
  world.state.outcome = winner === undefined ? { kind: 'draw', reason: 'no_survivor' } : { kind: 'win', winner };
  return [];
}

/** What follows from the events themselves, before anything else can happen. */
function consequences(world: World, done: readonly GameEvent[], to: Report | null): readonly Frame[] {
  const frames: Frame[] = [];
  const damage = done.filter(({ kind }) => kind === 'damage');
  const results = damage.length > 0 ? dealDamage(world, damage) : NOTHING;
  if (results.length > 0) frames.push(batch(results));
  if (damage.length === done.length) return frames;
  const tokens = flatMapped(done, (event) => (event.kind === 'create' ? tokensFor(world, event) : NOTHING));
  if (tokens.length > 0) frames.push(batch(tokens, to));
  const arranged = done.filter(({ kind }) => kind === 'arrange');
  if (arranged.length > 0)
    arrangeLibraries(
      world,
      arranged,
      arranged.map(({ subject }) => subject),
    );
  for (const { kind, player, amount, source } of done) {
    if (kind === 'scry') frames.push({ kind: 'look_at_top', verb: kind, seat: player, amount, source, report: null });
  }
  const losses = done.filter(({ kind }) => kind === 'lose_game');
  return losses.length > 0 ? [...afterLosses(world, losses), ...frames] : frames;
}

function hasConsequences({ kind }: GameEvent): boolean {
  return kind === 'damage' || kind === 'create' || kind === 'arrange' || kind === 'scry' || kind === 'lose_game';
}

const IMPLIED_KINDS = kindBit('attach') | kindBit('shuffle');

/** What triggers see in a move besides the move: an Aura becoming attached, and a library being shuffled (CR 701.24c). */
function impliedBy(world: World, done: readonly GameEvent[]): GameEvent[] {
  const events: GameEvent[] = [];
  for (const { subject, player, source, to, placement } of done) {
    const { departure, piece } = objectOf(world.state, subject);
    if (to === 'battlefield' && placement.attachedTo !== NONE && placement.attachedTo !== 'lost')
      events.push(newEvent('attach', departure?.successor ?? NONE, player, placement.attachedTo));
    if ((to ?? 'library') !== 'library' || placement.position !== 'shuffled') continue;
    if (!events.some((event) => event.kind === 'shuffle' && event.player === piece.owner))
      events.push(newEvent('shuffle', NONE, piece.owner, source));
  }
  return events;
}

export function commit(world: World, events: readonly GameEvent[], to: Report | null = null): void {
  const { state } = world;
  spend(EFFORT.event * events.length);
  const before = world.board();
  const done: GameEvent[] = [];
  for (const event of events) {
    const move = event.to !== null ? event : event.kind === 'draw' ? drawn(world, event) : null;
    if (move !== null) done.push(move);
  }
  const hasMoves = done.length > 0;
  if (hasMoves) changeZones(world, done);
  for (const event of events) {
    const happened = event.to === null && event.kind !== 'draw' ? apply(world, event) : null;
    if (happened !== null) done.push(happened);
  }
  if (done.length === 0) return;
  const excess = to?.name ? excessIn(world, done) : 0;
  remember(world, done);
  // Some static abilities read what has happened, and one may have arrived with these very events.
  if (before.volatile || world.isVolatile) world.changed();
  const next = done.some(hasConsequences) ? consequences(world, done, to) : NOTHING;
  const returns = hasMoves || done.some(({ kind }) => kind === 'untap') ? endDepartedEffects(world) : NOTHING;
  if (world.log !== null) record(world, done);
  if (hasMoves) noticeAscension(world);
  if (to !== null) report(state, to, done, excess);
  const hearsImplied = world.board().listenedFor & IMPLIED_KINDS;
  noticeTriggers(
    world,
    hearsImplied
      ? [
          ...impliedBy(
            world,
            done.filter(({ kind, to }) => to !== null || kind === 'arrange'),
          ),
          ...done,
        ]
      : done,
    before,
  );
  // A state may last for only part of a resolution (CR 603.8).
  if (to !== null) noticeStateTriggers(world);
  if (returns.length > 0) state.frames.push(batch(returns));
  schedule(state, next);
}
