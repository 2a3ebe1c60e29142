// The sets that can be played.

import { setImmediate } from 'node:timers/promises';
import type { Catalog } from '../../catalog/catalog.ts';
import { quote } from '../../language/input-error.ts';
import { type Booster, boosterSize, boostersIn } from '../../limited/booster.ts';
import { ratingOf } from '../../limited/rating.ts';
import type { LimitedSet } from '../../protocol/wire/limited.ts';
import { boosterOf } from '../../sets/booster.ts';
import type { House } from '../house.ts';
import { Refusal } from '../refusal.ts';
import type { Library } from '../sets/library.ts';
import type { EventRecord } from './record.ts';

function namesIn({ sheets }: Booster): Set<string> {
  return new Set([...sheets.values()].flat());
}

/** What an event is played with. */
export interface Stock {
  readonly booster: Booster;
  readonly catalog: Catalog;
}

export class Sets {
  readonly #library: Library;
  readonly #catalog: Catalog;
  readonly #studies = new Map<Booster, Promise<void>>();
  #boosters: readonly Booster[] | undefined;

  constructor({ catalog, library }: House) {
    this.#library = library;
    this.#catalog = catalog;
  }

  /** Whoever asks is likely to play the first, so the bots begin on that. A fault shows when it is played. */
  list(): LimitedSet[] {
    for (const { set } of this.#all().slice(0, 1)) this.#booster(set).catch(() => {});
    return this.#all().map((booster) => ({
      set: booster.set,
      name: booster.name,
      cards: namesIn(booster).size,
      boosterSize: boosterSize(booster),
    }));
  }

  /** Resolves once the bots have rated its cards. Those of a custom set were rated as they were saved. */
  async stockOf({ options, customSet }: Pick<EventRecord, 'options' | 'customSet'>): Promise<Stock> {
    if (customSet === undefined) return { booster: await this.#booster(options.set), catalog: this.#catalog };
    const { set, catalog } = await this.#library.pinned(customSet);
    if (set.cards.length === 0) throw new Refusal('illegal', `The set ${quote(set.name)} has no cards yet.`);
    return { booster: boosterOf(set), catalog };
  }

  async #booster(set: string): Promise<Booster> {
    const booster = this.#all().find((each) => each.set === set);
    if (booster === undefined)
      throw new Refusal('illegal', `This server does not have every card of a set ${quote(set)}.`);
    const study = this.#studies.get(booster) ?? this.#study(booster);
    this.#studies.set(booster, study);
    await study;
    return booster;
  }

  #all(): readonly Booster[] {
    this.#boosters ??= boostersIn(this.#catalog);
    return this.#boosters;
  }

  /** Rating a whole set is slow, so the games go on between cards. */
  async #study(booster: Booster): Promise<void> {
    for (const name of namesIn(booster)) {
      ratingOf(this.#catalog.get(name));
      await setImmediate();
    }
  }
}
