import type { BotName } from '../bots/index.ts';
import { type Catalog, type CatalogOptions, loadCatalog } from '../catalog/catalog.ts';
import type { CardPool } from '../engine/index.ts';
import { type LocalPlayer, type Match, playGame } from './play.ts';
import { addTallies, emptyTally, type Tally, tallyOf } from './tally.ts';

/** All that a thread needs. With named bots it is plain data, so that it can be sent to one. */
export interface Assignment<Player = BotName> extends Match<Player> {
  /** The catalog whose cards may be named, as `loadCatalog` takes it. Without it, only known cards can be. */
  readonly catalogOptions?: CatalogOptions;
}

/** The games from one index up to, and not including, another. */
export interface Batch {
  readonly from: number;
  readonly to: number;
}

/** What plays batches, here or on other threads. It is ready to play as soon as it exists. */
export interface Table {
  play(batch: Batch): Promise<Tally>;
  close(): Promise<void>;
}

/** Few games name a card, so the catalog is not loaded until one does. */
export function lazyPool(options: CatalogOptions): CardPool {
  let catalog: Catalog | undefined;
  return () => {
    catalog ??= loadCatalog(options);
    return catalog.all();
  };
}

export function batchPlayer(assignment: Assignment<LocalPlayer>): (batch: Batch) => Tally {
  const cardPool = assignment.catalogOptions && lazyPool(assignment.catalogOptions);
  const seats = assignment.decks.length;
  return ({ from, to }) => {
    let tally = emptyTally(seats);
    for (let index = from; index < to; index++) {
      tally = addTallies(tally, tallyOf(playGame(assignment, index, cardPool), index, seats));
    }
    return tally;
  };
}
