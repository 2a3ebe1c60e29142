// Every format that is stored, with the types that say what it holds.
import { IMPORT } from '../../src/catalog/store/format.ts';
import { SAVE_VERSION } from '../../src/engine/index.ts';
import { LAB_WORK, LAB_YIELD } from '../../src/server/lab/work.ts';
import { EVENT_RECORD } from '../../src/server/limited/record.ts';
import { STOCK } from '../../src/server/limited/stock.ts';
import { PINNED } from '../../src/server/pins.ts';
import { EDITION } from '../../src/server/sets/contents.ts';
import { MIGRATIONS } from '../../src/server/store/migrations/index.ts';
import { CHAT_LINE } from '../../src/server/table/chat.ts';
import { MOVE } from '../../src/server/table/move.ts';
import { TABLE_RECORD } from '../../src/server/table/record.ts';
import { REPLAY } from '../../src/server/table/stored-replay.ts';
import { SAVED_DECK } from '../../src/web/decks/stored-form.ts';
import { ITEM } from '../../src/web/net/device-storage.ts';
import { shapesOf } from './shape.ts';

/** A type is given as its file under src/ and its name. */
const FORMATS: Record<string, readonly [version: number, ...types: string[]]> = {
  database: [Object.keys(MIGRATIONS).length, 'server/store/schema.ts Schema'],
  table: [TABLE_RECORD.version, 'server/table/record.ts TableRecord'],
  move: [MOVE.version, 'server/table/move.ts Move'],
  'saved game': [SAVE_VERSION, 'engine/state/save.ts SavedGame', 'engine/state/state.ts GameState'],
  'pinned cards': [PINNED.version, 'server/pins.ts Pinned'],
  chat: [CHAT_LINE.version, 'protocol/wire/messages.ts ChatLine'],
  replay: [REPLAY.version, 'protocol/wire/http.ts Replay'],
  event: [EVENT_RECORD.version, 'server/limited/record.ts EventRecord'],
  stock: [STOCK.version, 'server/limited/stock.ts StoredStock'],
  edition: [EDITION.version, 'server/sets/contents.ts Body'],
  'lab plan': [LAB_WORK.version, 'server/lab/work.ts Work'],
  'lab yield': [LAB_YIELD.version, 'server/lab/work.ts AnyYield'],
  import: [
    IMPORT.version,
    'catalog/store/format.ts Header',
    'catalog/store/format.ts Index',
    'catalog/store/format.ts Row',
  ],
  'saved deck': [SAVED_DECK.version, 'web/decks/stored-form.ts SavedDeck'],
  'browser item': [
    ITEM.version,
    'web/net/device.ts Preferences',
    'web/net/kept-seats.ts KeptSeat',
    'web/limited/entries.ts Entry',
    'web/sets/kept-sets.ts KeptSet',
    'web/sets/report.ts Report',
    'web/lab/tests.ts KeptTest',
    'web/table/match/plan.ts KeptPlan',
    'web/studio/desk.ts Desk',
    'web/card/images.ts Known',
  ],
};

export type Formats = Record<string, { readonly version: number; readonly shape: string }>;

export function currentFormats(): Formats {
  const formats = Object.entries(FORMATS);
  const shapes = shapesOf(formats.map(([, [, ...types]]) => types));
  return Object.fromEntries(formats.map(([name, [version]], index) => [name, { version, shape: shapes[index] }]));
}
