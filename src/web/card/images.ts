// Card images, for a player who opts in. Their own browser asks Scryfall, within the limits that Scryfall sets.
import { useEffect, useSyncExternalStore } from 'react';
import { usePreferences } from '../net/device.ts';
import { readStored, writeStored } from '../net/device-storage.ts';
import { Store } from '../net/store.ts';

const COLLECTION = 'https://api.scryfall.com/cards/collection';
const NAMES_PER_REQUEST = 75;
const BETWEEN_REQUESTS_MS = 550;
const AFTER_REFUSAL_MS = 31_000;
const KEEP_MS = 24 * 60 * 60 * 1000;

interface ScryfallFace {
  readonly name: string;
  readonly image_uris?: { readonly normal?: string };
  readonly card_faces?: readonly ScryfallFace[];
}

/** A null address is a card that Scryfall does not have. */
type Known = readonly [name: string, { readonly address: string | null; readonly at: number }];

const kept = readStored<{ known: readonly Known[] }>('images', { known: [] }).known;
const images = new Store(new Map(kept.filter(([, { at }]) => Date.now() - at < KEEP_MS)));
const wanted = new Set<string>();
let isFetching = false;

/** The reply leaves out what it cannot find, so cards are matched by name. */
function remember(names: readonly string[], cards: readonly ScryfallFace[]): void {
  const known = new Map(images.get());
  const at = Date.now();
  for (const name of names) known.set(name, { address: null, at });
  for (const card of cards) {
    for (const face of [card, ...(card.card_faces ?? [])]) {
      const address = (face.image_uris ?? card.image_uris)?.normal;
      if (address !== undefined) known.set(face.name, { address, at });
    }
  }
  for (const name of names) wanted.delete(name);
  images.set(known);
  writeStored('images', { known: [...known] });
}

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

async function fetchWanted(): Promise<void> {
  isFetching = true;
  // Cards that appear together ask together.
  await pause(30);
  while (wanted.size > 0) {
    const names = [...wanted].slice(0, NAMES_PER_REQUEST);
    const reply = await fetch(COLLECTION, {
      method: 'POST',
      headers: { accept: 'application/json', 'content-type': 'application/json' },
      body: JSON.stringify({ identifiers: names.map((name) => ({ name })) }),
    })
      .then((response): Promise<{ data?: ScryfallFace[] }> | null => (response.ok ? response.json() : null))
      .catch(() => null);
    if (reply !== null) remember(names, reply.data ?? []);
    await pause(reply === null ? AFTER_REFUSAL_MS : BETWEEN_REQUESTS_MS);
  }
  isFetching = false;
}

/** Null unless the player has opted in and the address is known. */
export function useCardImage(name: string | null): string | null {
  const { cardImages } = usePreferences();
  const isWanted = cardImages && name !== null && name !== '';
  const known = useSyncExternalStore(images.subscribe, () => (isWanted ? images.get().get(name) : undefined));
  useEffect(() => {
    if (!cardImages) wanted.clear();
    if (!isWanted || known !== undefined) return;
    wanted.add(name);
    if (!isFetching) void fetchWanted();
  }, [cardImages, isWanted, known, name]);
  return known?.address ?? null;
}
