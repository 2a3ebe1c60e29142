// A finished game, written down once from its stored states. No rule is run, now or when it is watched.
import { setImmediate } from 'node:timers/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Journal } from '../../engine/index.ts';
import type { CardLookup } from '../../protocol/present/face.ts';
import { FAULT, linesOn, type Moment, momentAfter, unpackMove } from './move.ts';
import { type TableRecord, voiceAt } from './record.ts';
import { Reel } from './reel.ts';

const MOVES_BETWEEN_BREATHS = 10;

export async function writeReplay(
  record: TableRecord,
  moves: readonly Uint8Array[],
  cardNamed: CardLookup,
): Promise<Uint8Array> {
  const voice = voiceAt(record, 'referee');
  const journal = new Journal();
  const reel = new Reel(voice, cardNamed);
  let moment: Moment | null = null;
  for (const [index, bytes] of moves.entries()) {
    if (index % MOVES_BETWEEN_BREATHS === 0) await setImmediate();
    const move = unpackMove(bytes);
    moment = momentAfter(moment, move, journal, {});
    if (moment !== null) reel.add(moment.game, linesOn(move, voice), move.cause?.kind === 'fault' ? FAULT : undefined);
  }
  const seats = record.seats.map(({ name, deck }) => ({ name, deck: deck?.name ?? '' }));
  return promisify(gzip)(JSON.stringify(reel.replay(seats)));
}
