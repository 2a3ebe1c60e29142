// The sets that can be played.

import type { Catalog } from '../../catalog/catalog.ts';
import { quote } from '../../input/input-error.ts';
import { Unreadable } from '../../language/versioned.ts';
import { type Booster, boosterSize, boostersIn } from '../../limited/booster.ts';
import { ratingOf } from '../../limited/rating.ts';
import type { EventOptions, LimitedSet } from '../../protocol/wire/limited.ts';
import { boosterOf } from '../../sets/booster.ts';
import { mapPaced } from '../builder/paced.ts';
import type { House } from '../house.ts';
import type { Payer } from '../quotas/payer.ts';
import { Refusal, readable } from '../refusal.ts';
import { hashOf } from '../secrets.ts';
import type { EventRecord } from './record.ts';
import { makeStock, namesIn, parseStock, type Stock } from './stock.ts';

/** Where an event's cards are kept. */
type Supply = Pick<EventRecord, 'customSet' | 'stock'>;

/** Rating a whole set is slow, so the games go on between cards. */
async function study(booster: Booster, catalog: Catalog): Promise<void> {
  await mapPaced(namesIn(booster), (name) => ratingOf(catalog.get(name)));
}

export class Sets {
  readonly #house: House;
  /** By their ids. There is one for each state of a real set, and no client can add to those. */
  readonly #stocks = new Map<string, Promise<Stock>>();
  #boosters: readonly Booster[] | undefined;
  #isStudying = false;

  constructor(house: House) {
    this.#house = house;
  }

  /** Whoever asks is likely to play the first, so the bots begin on that. A fault shows when it is played. */
  list(): LimitedSet[] {
    const [first] = this.#all();
    if (first !== undefined && !this.#isStudying) study(first, this.#house.catalog).catch(() => {});
    this.#isStudying = true;
    return this.#all().map((booster) => ({
      set: booster.set,
      name: booster.name,
      cards: namesIn(booster).size,
      boosterSize: boosterSize(booster),
    }));
  }

  /** For an event that is about to be made: the set as it is now is kept for good. */
  async pin({ set, isCustom }: EventOptions, payer: Payer): Promise<Supply> {
    const { library, catalog, store } = this.#house;
    if (isCustom) return { customSet: await library.pin(set, payer) };
    const booster = this.#all().find((each) => each.set === set);
    if (booster === undefined)
      throw new Refusal('illegal', `This server does not have every card of a set ${quote(set)}.`);
    await study(booster, catalog);
    const body = makeStock(booster, catalog);
    const stock = hashOf(body);
    await store.saveStock(stock, body);
    return { stock };
  }

  /** Its cards were rated as it was stored, so a node that takes over an event can go on at once. */
  async stockOf({ customSet, stock = '' }: Supply): Promise<Stock> {
    if (customSet === undefined) return this.#stocked(stock);
    const { set, catalog } = await this.#house.library.pinned(customSet);
    if (set.cards.length === 0) throw new Refusal('illegal', `The set ${quote(set.name)} has no cards yet.`);
    return { booster: boosterOf(set), catalog, pins: new Map() };
  }

  #stocked(id: string): Promise<Stock> {
    const known = this.#stocks.get(id);
    if (known !== undefined) return known;
    const stock = this.#opened(id);
    this.#stocks.set(id, stock);
    stock.catch(() => this.#stocks.delete(id));
    return stock;
  }

  async #opened(id: string): Promise<Stock> {
    const body = await this.#house.store.loadStock(id);
    return readable(() => {
      if (body === null) throw new Unreadable('event', 'damaged');
      return parseStock(body, this.#house.catalog);
    });
  }

  #all(): readonly Booster[] {
    this.#boosters ??= boostersIn(this.#house.catalog);
    return this.#boosters;
  }
}
