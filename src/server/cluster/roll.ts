// Who is connected where: this node's part, which it writes down, and that of the others.
import type { House } from '../house.ts';
import { makePresence, NOBODY_THERE, type Presence, presenceByPlace } from './presence.ts';

export class Roll {
  readonly #house: House;
  readonly #here = new Map<string, string>();
  readonly #unwritten = new Set<string>();
  /** The id that this node had when it last wrote. */
  #writtenAs: string | null = null;

  constructor(house: House) {
    this.#house = house;
  }

  /** True if that is news. */
  note(place: string, presence: Presence): boolean {
    const present = makePresence(presence);
    if (present === (this.#here.get(place) ?? null)) return false;
    if (present === null) this.#here.delete(place);
    else this.#here.set(place, present);
    this.#unwritten.add(place);
    return true;
  }

  async write(): Promise<void> {
    const { store, node } = this.#house;
    const { id } = node;
    const places = [...this.#unwritten, ...(id === this.#writtenAs ? [] : this.#here.keys())];
    this.#unwritten.clear();
    try {
      if (places.length > 0)
        await store.attend(id, new Map(places.map((each) => [each, this.#here.get(each) ?? null])));
    } catch (error) {
      for (const place of places) this.#unwritten.add(place);
      throw error;
    }
    this.#writtenAs = id;
    for (const place of places) store.hint(place);
  }

  async elsewhere(places: readonly string[]): Promise<(place: string) => Presence> {
    const { store, node } = this.#house;
    const found = presenceByPlace(await store.attendance(places, node.id));
    return (place) => found.get(place) ?? NOBODY_THERE;
  }
}
