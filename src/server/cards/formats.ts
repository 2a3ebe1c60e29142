import type { Catalog } from '../../catalog/catalog.ts';
import { basicLands } from '../../decks/basic-lands.ts';
import { allFormats } from '../../decks/formats.ts';
import { legalityNotes } from '../../decks/legality.ts';
import type { FormatSummary } from '../../protocol/wire/formats.ts';

export function formatSummaries(catalog: Catalog): FormatSummary[] {
  // Every list speaks of the basic lands, so it is unknown if it says nothing of them.
  const probe = { cards: basicLands(catalog), sideboard: [], commander: [] };
  return allFormats().map((format) => ({
    name: format.name,
    title: format.title,
    about: format.about,
    life: format.life,
    hasCommander: format.commander ?? false,
    caveat: legalityNotes(probe, format, catalog)[0]?.message ?? null,
  }));
}
