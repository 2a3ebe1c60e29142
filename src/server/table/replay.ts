// A finished game, written down once from its stored states. No rule is run, now or when it is watched.
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createGzip } from 'node:zlib';
import { Journal } from '../../engine/index.ts';
import type { CardLookup } from '../../protocol/present/face.ts';
import type { Replay } from '../../protocol/wire/http.ts';
import type { LogLine } from '../../protocol/wire/view.ts';
import { mapPaced } from '../builder/paced.ts';
import { linesOn, type Moment, momentAfter, stopIn, unpackMove } from './move.ts';
import { type TableRecord, voiceAt } from './record.ts';
import { Reel } from './reel.ts';

/** Beyond this, a replay goes straight to the game's end. */
const MOST_BYTES = 64 * 1024 * 1024;
const HURRIED_MOVES_IN_A_FRAME = 50;

/** A frame at a time, since the whole can take long to write. */
function* jsonOf({ frames, ...heading }: Replay): Generator<string> {
  yield `${JSON.stringify(heading).slice(0, -1)},"frames":[`;
  for (const [index, frame] of frames.entries()) yield `${index > 0 ? ',' : ''}${JSON.stringify(frame)}`;
  yield ']}';
}

export async function writeReplay(
  record: TableRecord,
  moves: readonly Uint8Array[],
  cardNamed: CardLookup,
): Promise<Uint8Array> {
  const voice = voiceAt(record, 'referee');
  const journal = new Journal();
  const reel = new Reel(voice, cardNamed);
  const untold: LogLine[] = [];
  let moment: Moment | null = null;
  await mapPaced(moves.entries(), ([index, bytes]) => {
    const move = unpackMove(bytes);
    moment = momentAfter(moment, move, journal, {});
    untold.push(...linesOn(move, voice));
    const isPassedOver = reel.bytes > MOST_BYTES || (move.isHurried && index % HURRIED_MOVES_IN_A_FRAME !== 0);
    if (moment !== null && (!isPassedOver || index === moves.length - 1))
      reel.add(moment.game, untold.splice(0), stopIn(move));
  });
  const seats = record.seats.map(({ name, deck }) => ({ name, deck: deck?.name ?? '' }));
  return buffer(Readable.from(jsonOf(reel.replay(seats))).pipe(createGzip()));
}
