// The custom sets of a server, and the editions of them that are in memory.

import type { Catalog } from '../../catalog/catalog.ts';
import type { SetStamp } from '../../protocol/wire/sets.ts';
import type { Payer } from '../quotas/payer.ts';
import { Refusal } from '../refusal.ts';
import { hashOf, isSameSecret, newId, newToken } from '../secrets.ts';
import type { Store, StoredEdition, StoredSet } from '../store/store.ts';
import { type Contents, makeEdition, parseEdition } from './contents.ts';
import { type Edition, editionOver, stampOf } from './edition.ts';

const EDITIONS_IN_MEMORY = 32;
const ATTEMPTS = 8;

function found<T>(set: T | null): T {
  if (set === null) throw new Refusal('not_found', 'There is no such set, or its owner has deleted it.');
  return set;
}

export class Library {
  readonly #store: Store;
  readonly #base: Catalog;
  readonly #mostSets: number;
  /** The last used is last. */
  readonly #editions = new Map<string, Edition>();

  constructor(store: Store, base: Catalog, mostSets: number) {
    this.#store = store;
    this.#base = base;
    this.#mostSets = mostSets;
  }

  /** The set as it is now. */
  async current(id: string): Promise<Edition> {
    const { edition } = found(await this.#store.setHead(id));
    return this.#recalled(edition) ?? this.#opened(found(await this.#store.loadSet(id)));
  }

  /** For a table or an event that is about to begin: the set as it is now is kept for good. */
  async pin(id: string, payer: Payer): Promise<SetStamp> {
    const stored = found(await this.#store.loadSet(id));
    const stamp = stampOf(id, this.#opened(stored));
    if (await this.#store.saveEdition(stored)) payer.store(stored.body.length);
    return stamp;
  }

  async pinned({ edition }: SetStamp): Promise<Edition> {
    return this.#recalled(edition) ?? this.#opened(found(await this.#store.loadEdition(edition)));
  }

  async isOwner(id: string, key: string): Promise<boolean> {
    return isSameSecret(hashOf(key), found(await this.#store.setHead(id)).ownerHash);
  }

  async create(contents: Contents, payer: Payer): Promise<{ id: string; key: string; edition: Edition }> {
    if ((await this.#store.countSets()) >= this.#mostSets)
      throw new Refusal(
        'limit',
        `This server holds ${this.#mostSets} sets, which is the most allowed. Whoever runs it can raise the limit sets.`,
      );
    const key = newToken();
    const stored: StoredSet = { id: newId(), seq: 1, ownerHash: hashOf(key), ...makeEdition(contents) };
    await this.#store.saveSet(stored);
    payer.store(stored.body.length);
    return { id: stored.id, key, edition: this.#opened(stored) };
  }

  /** If another change is stored first, `edit` is run again on the result of that. */
  async change(id: string, payer: Payer, edit: (contents: Contents, edition: string) => Contents): Promise<Edition> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const old = found(await this.#store.loadSet(id));
      const next = { ...old, seq: old.seq + 1, ...makeEdition(edit(parseEdition(old.body), old.edition)) };
      if (next.edition !== old.edition && (await this.#store.saveSet(next)) === 'conflict') continue;
      payer.store(Math.max(0, next.body.length - old.body.length));
      return this.#opened(next);
    }
    throw new Refusal('stale', 'The set is being changed in too many places at once. Try again.');
  }

  /** Its pinned editions stay. */
  delete(id: string): Promise<void> {
    return this.#store.deleteSet(id);
  }

  #recalled(name: string): Edition | undefined {
    const edition = this.#editions.get(name);
    if (edition !== undefined && this.#editions.delete(name)) this.#editions.set(name, edition);
    return edition;
  }

  #opened(stored: StoredEdition): Edition {
    const edition = this.#recalled(stored.edition) ?? editionOver(this.#base, stored);
    this.#editions.set(edition.name, edition);
    for (const name of [...this.#editions.keys()].slice(0, -EDITIONS_IN_MEMORY)) this.#editions.delete(name);
    return edition;
  }
}
