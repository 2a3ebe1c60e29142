// Only what names a set sees its cards.
import type { Catalog } from '../../catalog/catalog.ts';
import { type SetStamp, setQuerySchema } from '../../protocol/wire/sets.ts';
import type { House } from '../house.ts';
import { parsed } from '../http/parsed.ts';

/** For a table or an event: the house, with the cards of the edition that it began with. */
export async function houseWith(house: House, stamp: SetStamp | undefined): Promise<House> {
  if (stamp === undefined) return house;
  const { catalog, shelf } = await house.library.pinned(stamp);
  return { ...house, catalog, shelf };
}

/** For a request: the house, with the cards that its `?set=` has now. */
export async function houseFor(house: House, query: unknown): Promise<House> {
  const { set } = parsed(setQuerySchema, query);
  if (set === undefined) return house;
  const { catalog, shelf } = await house.library.current(set);
  return { ...house, catalog, shelf };
}

export async function catalogFor(house: House, query: unknown): Promise<Catalog> {
  return (await houseFor(house, query)).catalog;
}
