import type { Catalog } from '../catalog/catalog.ts';
import { slugOf } from '../catalog/names.ts';
import { InputError, type Problem, quote } from '../input/input-error.ts';
import { didYouMean, suggest } from '../input/suggest.ts';
import { countOf, tidied } from './deck-list.ts';
import { readDeckList } from './read.ts';
import { COMMANDER_BIT } from './readers/mtgo.ts';
import { type CardCount, merged, type Tally, tallyOf } from './tally.ts';
import { blankLineSuffices } from './text-list.ts';

export const EXPORT_TARGETS = ['arena', 'mtgo', 'dek', 'cockatrice', 'forge'] as const;
export type ExportTarget = (typeof EXPORT_TARGETS)[number];

interface DeckExport {
  readonly text: string;
  /** What the target cannot hold. Without any, reading the text gives the same cards in the same sections. */
  readonly losses: readonly Problem[];
}

function cardLines(cards: readonly CardCount[]): string[] {
  return cards.map(({ name, count }) => `${count} ${name}`);
}

function headed(heading: string, cards: readonly CardCount[]): string[] {
  return cards.length === 0 ? [] : [heading, ...cardLines(cards)];
}

function paragraphs(...groups: readonly string[][]): string[] {
  return groups.filter((group) => group.length > 0).flatMap((group, index) => (index === 0 ? group : ['', ...group]));
}

function writeArena(deck: Tally, name: string): string[] {
  return paragraphs(
    // The reader takes a name only if it has a letter.
    /\p{L}/u.test(name) ? ['About', `Name ${name}`] : [],
    headed('Commander', deck.commander),
    headed('Companion', deck.companion),
    headed('Deck', deck.main),
    headed('Sideboard', deck.sideboard),
  );
}

function writeMtgo({ main, sideboard, commander }: Tally): string[] {
  const side = merged([...sideboard, ...commander]);
  return paragraphs(
    cardLines(main),
    blankLineSuffices(countOf(main), countOf(side)) ? cardLines(side) : headed('Sideboard', side),
  );
}

function escapeXml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;');
}

function writeDek({ main, sideboard, commander }: Tally): string[] {
  const elements = (cards: readonly CardCount[], isSideboard: boolean, annotation = 0): string[] =>
    cards.map(
      ({ name, count }) =>
        `  <Cards Quantity="${count}" Sideboard="${isSideboard}" Name="${escapeXml(name)}" Annotation="${annotation}" />`,
    );
  return [
    '<?xml version="1.0" encoding="utf-8"?>',
    '<Deck xmlns:xsd="http://www.w3.org/2001/XMLSchema" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">',
    '  <NetDeckID>0</NetDeckID>',
    '  <PreconstructedDeckID>0</PreconstructedDeckID>',
    ...elements(main, false),
    ...elements(sideboard, true),
    ...elements(commander, true, COMMANDER_BIT),
    '</Deck>',
  ];
}

function zone(name: string, cards: readonly CardCount[]): string[] {
  const lines = cards.map((card) => `    <card number="${card.count}" name="${escapeXml(card.name)}"/>`);
  return cards.length === 0 ? [] : [`  <zone name="${name}">`, ...lines, '  </zone>'];
}

function writeCockatrice({ main, sideboard, commander }: Tally, name: string): string[] {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<cockatrice_deck version="1">',
    `  <deckname>${escapeXml(name)}</deckname>`,
    `  <comments>${commander.map((card) => `Commander: ${escapeXml(card.name)}`).join('\n')}</comments>`,
    ...zone('main', main),
    ...zone('side', merged([...sideboard, ...commander])),
    '</cockatrice_deck>',
  ];
}

function writeForge({ main, sideboard, commander }: Tally, name: string): string[] {
  return [
    '[metadata]',
    `Name=${name}`,
    ...headed('[Commander]', commander),
    ...headed('[Main]', main),
    ...headed('[Sideboard]', sideboard),
  ];
}

const WRITERS: Readonly<Record<ExportTarget, (deck: Tally, name: string) => string[]>> = {
  arena: writeArena,
  mtgo: writeMtgo,
  dek: writeDek,
  cockatrice: writeCockatrice,
  forge: writeForge,
};

const LONGEST_TITLE = 200;

function lossesOf(deck: Tally, readBack: Tally, target: ExportTarget): Problem[] {
  return (['main', 'sideboard', 'commander', 'companion'] as const).flatMap((section) => {
    const kept = new Map(readBack[section].map(({ name, count }) => [slugOf(name), count]));
    const isRole = section === 'commander' || section === 'companion';
    return deck[section]
      .filter(({ name, count }) => (kept.get(slugOf(name)) ?? 0) < count)
      .map(({ name }) => ({
        message: isRole
          ? `The ${target} format cannot mark ${quote(name)} as the ${section}, so it is written in the sideboard.`
          : `In the ${target} format, ${quote(name)} will not be read back as that card of the ${section === 'main' ? 'deck' : section}.`,
      }));
  });
}

/** An unknown name is an `InputError`. */
export function exportTarget(name: string): ExportTarget {
  const wanted = name.trim().toLowerCase();
  const target = EXPORT_TARGETS.find((known) => known === wanted);
  if (target !== undefined) return target;
  const hint = didYouMean(suggest(wanted, EXPORT_TARGETS), `Choose one of: ${EXPORT_TARGETS.join(', ')}.`);
  throw new InputError({ message: `A deck cannot be written as ${quote(name)}.`, hint });
}

/** The catalog knows a split card by its first half, and other programs only by both (CR 709.4a). */
function withWholeNames(deck: Tally, target: ExportTarget, catalog: Pick<Catalog, 'find'>): Tally {
  const joint = target === 'mtgo' || target === 'dek' ? '/' : ' // ';
  const whole = (cards: readonly CardCount[]): CardCount[] =>
    cards.map(({ name, count }) => {
      const card = catalog.find(name);
      return { name: card?.layout === 'split' && card.back ? `${card.name}${joint}${card.back.name}` : name, count };
    });
  const { main, sideboard, commander, companion } = deck;
  return { main: whole(main), sideboard: whole(sideboard), commander, companion };
}

export function exportDeck(
  listed: Tally,
  name: string,
  target: ExportTarget,
  catalog: Pick<Catalog, 'find'>,
): DeckExport {
  const deck = withWholeNames(listed, target, catalog);
  const text = `${WRITERS[target](deck, tidied(name.slice(0, LONGEST_TITLE))).join('\n')}\n`;
  return { text, losses: lossesOf(deck, tallyOf(readDeckList(text).entries), target) };
}
