// Every format that is stored, with the types that say what it holds.
import { IMPORT } from '../../src/catalog/store/format.ts';
import { SAVED_GAME } from '../../src/engine/index.ts';
import type { Stamp } from '../../src/language/versioned.ts';
import { WIDENINGS } from '../../src/language/widenings.ts';
import { PINNED } from '../../src/server/cards/pins.ts';
import { LAB_WORK, LAB_YIELD } from '../../src/server/lab/work.ts';
import { EVENT_RECORD } from '../../src/server/limited/record.ts';
import { STOCK } from '../../src/server/limited/stock.ts';
import { EDITION } from '../../src/server/sets/contents.ts';
import { MIGRATIONS } from '../../src/server/store/migrations/index.ts';
import { CHAT_LINE } from '../../src/server/table/chat.ts';
import { MOVE } from '../../src/server/table/stored-move.ts';
import { TABLE_RECORD } from '../../src/server/table/stored-record.ts';
import { REPLAY } from '../../src/server/table/stored-replay.ts';
import { SAVED_DECK } from '../../src/web/decks/stored-form.ts';
import { ITEM } from '../../src/web/net/device-storage.ts';
import { readFixture } from './fixture.ts';
import { fingerprintOf, hashOf, type Shapes, shapesOf } from './shape.ts';
import { allowsAllOf } from './widening.ts';

/** A type is given as its file under src/ and its name. */
const FORMATS: Record<string, readonly [stamp: Stamp, ...types: string[]]> = {
  database: [{ version: Object.keys(MIGRATIONS).length }, 'server/store/schema.ts Schema'],
  table: [TABLE_RECORD.stamp, 'server/table/stored-record.ts StoredRecord'],
  move: [MOVE.stamp, 'server/table/stored-move.ts StoredMove'],
  'saved game': [SAVED_GAME.stamp, 'engine/state/save.ts SavedGame', 'engine/state/state.ts GameState'],
  'pinned cards': [PINNED.stamp, 'server/cards/pins.ts Pinned'],
  chat: [CHAT_LINE.stamp, 'protocol/wire/messages.ts ChatLine'],
  replay: [REPLAY.stamp, 'protocol/wire/http.ts Replay'],
  event: [EVENT_RECORD.stamp, 'server/limited/record.ts EventRecord'],
  stock: [STOCK.stamp, 'server/limited/stock.ts StoredStock'],
  edition: [EDITION.stamp, 'server/sets/contents.ts Body'],
  'lab plan': [LAB_WORK.stamp, 'server/lab/work.ts Work'],
  'lab yield': [LAB_YIELD.stamp, 'server/lab/work.ts AnyYield'],
  import: [
    IMPORT.stamp,
    'catalog/store/format.ts Header',
    'catalog/store/format.ts Index',
    'catalog/store/format.ts Row',
  ],
  'saved deck': [SAVED_DECK.stamp, 'web/decks/stored-form.ts SavedDeck'],
  'browser item': [
    ITEM.stamp,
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

type Formats = Record<string, Stamp & { readonly shape: string }>;

/** A fixture's `formats.json` and `shapes.json.gz`. */
export interface Survey {
  readonly formats: Formats;
  readonly shapes: Shapes;
}

export function currentSurvey(): Survey {
  const entries = Object.entries(FORMATS);
  const shapes = shapesOf(Object.fromEntries(entries.map(([name, [, ...types]]) => [name, types])));
  const formats = entries.map(([name, [stamp]]) => [name, { ...stamp, shape: fingerprintOf(shapes, name) }]);
  return { formats: Object.fromEntries(formats), shapes };
}

export function surveyOf(fixture: number): Survey {
  return { formats: readFixture(fixture, 'formats.json'), shapes: readFixture(fixture, 'shapes.json.gz') };
}

/** The formats that are new, or have a new version. */
export function steppedSince(before: Survey, now: Survey): string[] {
  return Object.keys(now.formats).filter((name) => now.formats[name].version !== before.formats[name]?.version);
}

/** What must be done about the shapes that have changed without a new version; null if nothing. */
export function debtSince(before: Survey, now: Survey, widenings = WIDENINGS): string | null {
  const { formats } = now;
  const stepped = steppedSince(before, now);
  const names = Object.keys(formats);
  const changed = names.filter((name) => !stepped.includes(name) && formats[name].shape !== before.formats[name].shape);
  const spoken = names.filter((name) => formats[name].revision !== undefined);
  const broken = changed.filter((name) => !spoken.includes(name) || !allowsAllOf(now.shapes, before.shapes, name));
  if (broken.length > 0) return `These formats have a new shape and no new version: ${broken.join(', ')}.`;
  const line = hashOf(spoken.map((name) => formats[name].shape).join());
  if (changed.length === 0 || widenings.at(-1) === line) return null;
  return `The language has only grown. Add this line to the list in src/language/widenings.ts: '${line}', // what you added`;
}
