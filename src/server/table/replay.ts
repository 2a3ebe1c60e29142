// A finished game, written down once from its stored states. No rule is run, now or when it is watched.
import { setImmediate } from 'node:timers/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Journal } from '../../engine/index.ts';
import type { CardLookup } from '../../protocol/present/face.ts';
import { presentView } from '../../protocol/present/view.ts';
import type { Replay } from '../../protocol/wire/http.ts';
import type { WireView } from '../../protocol/wire/view.ts';
import { FAULT, linesOn, type Moment, momentAfter, unpackMove } from './move.ts';
import { type TableRecord, voiceAt } from './record.ts';

const REPLAY_VERSION = 1;
const MOVES_BETWEEN_BREATHS = 10;

/** Priority and steps pass without anything to see. */
function boardOf({ objects: _, waitingFor: __, step: ___, ...board }: WireView): string {
  return JSON.stringify(board);
}

export async function writeReplay(
  record: TableRecord,
  moves: readonly Uint8Array[],
  cardNamed: CardLookup,
): Promise<Uint8Array> {
  const voice = voiceAt(record, 'referee');
  const journal = new Journal();
  const frames: Replay['frames'] = [];
  let moment: Moment | null = null;
  const shown = new Map<number, string>();
  let board = '';
  for (const [index, bytes] of moves.entries()) {
    if (index % MOVES_BETWEEN_BREATHS === 0) await setImmediate();
    const move = unpackMove(bytes);
    moment = momentAfter(moment, move, journal, {});
    if (moment === null) continue;
    const seen = moment.game.view('referee');
    // Most cards lie in a library, where they stay as they were first shown.
    const lively = Object.values(seen.objects).filter(({ id, zone }) => zone !== 'library' || !shown.has(id));
    const whole = presentView(
      { ...seen, objects: Object.fromEntries(lively.map((each) => [each.id, each])) },
      voice,
      cardNamed,
    );
    const { objects, ...view } = move.cause?.kind === 'fault' ? { ...whole, waitingFor: null, result: FAULT } : whole;
    const current = new Map(Object.values(objects).map((object) => [object.id, JSON.stringify(object)]));
    const changed = Object.values(objects).filter(({ id }) => shown.get(id) !== current.get(id));
    const removed = [...shown.keys()].filter((id) => seen.objects[id] === undefined);
    const log = linesOn(move, voice);
    if (changed.length + removed.length + log.length > 0 || boardOf(whole) !== board)
      frames.push({ view, changed, removed, log });
    for (const id of removed) shown.delete(id);
    for (const [id, text] of current) shown.set(id, text);
    board = boardOf(whole);
  }
  const seats = record.seats.map(({ name, deck }) => ({ name, deck: deck?.name ?? '' }));
  const replay: Replay = { version: REPLAY_VERSION, seats, frames };
  return promisify(gzip)(JSON.stringify(replay));
}
