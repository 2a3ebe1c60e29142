// Where tools without a section for the commander put it. Each guess comes with a note.
import { quote } from '../../input/input-error.ts';
import { countOf, type DeckEntry, type DeckList, type Section } from '../deck-list.ts';

const COMMANDER_DECK = 100;
const MOST_COMMANDERS = 2;
// Tools sort punctuation in their own ways, so a sorted list has a few names out of our order.
const MOST_UNSORTED = 0.1;

function entriesIn(list: DeckList, section: Section): DeckEntry[] {
  return list.entries.filter((entry) => entry.section === section && entry.title === undefined);
}

function promoted(list: DeckList, commanders: readonly DeckEntry[], reason: string): DeckList {
  if (entriesIn(list, 'commander').length > 0 || commanders.some(({ count }) => count !== 1)) return list;
  const hint = 'To say otherwise, list the cards as text under "Deck", "Sideboard" and "Commander".';
  const notes = commanders.map(({ name, line }) => ({
    line,
    message: `${quote(name)} is read as the commander, since ${reason}.`,
    hint,
  }));
  const entries = list.entries.map(
    (entry): DeckEntry => (commanders.includes(entry) ? { ...entry, section: 'commander' } : entry),
  );
  return { ...list, entries, notes: [...list.notes, ...notes] };
}

/** MTGO, XMage and Cockatrice keep the commander in the sideboard. */
export function withSideboardAsCommander(list: DeckList): DeckList {
  const sideboard = entriesIn(list, 'sideboard');
  const fits =
    sideboard.length <= MOST_COMMANDERS && countOf([...entriesIn(list, 'main'), ...sideboard]) === COMMANDER_DECK;
  return fits ? promoted(list, sideboard, `it is the sideboard that brings the deck to ${COMMANDER_DECK} cards`) : list;
}

/** Some exports drop the mark and shuffle the commander in. No line tells which it is, so nothing is guessed. */
export function withUnmarkedCommanderNoted(list: DeckList): DeckList {
  if (!isLikeCommander(list) || entriesIn(list, 'commander').length > 0) return list;
  const message = `These ${COMMANDER_DECK} cards look like a Commander deck, but none is marked as the commander.`;
  return { ...list, notes: [...list.notes, { message, hint: 'If one is, list it under the heading "Commander".' }] };
}

/** A hundred cards, most of them single. */
export function isLikeCommander(list: DeckList): boolean {
  const main = entriesIn(list, 'main');
  return countOf(main) === COMMANDER_DECK && main.filter(({ count }) => count === 1).length > COMMANDER_DECK / 2;
}

/** Moxfield writes the commander first, and then the rest in order of name. */
export function withFirstAsCommander(list: DeckList): DeckList {
  const main = entriesIn(list, 'main');
  if (countOf(main) !== COMMANDER_DECK) return list;
  const names = main.map(({ name }) => name.toLowerCase());
  const breaks = names.flatMap((name, index) => (name < (names[index - 1] ?? '') ? [index] : []));
  const leading = breaks.findLast((index) => index <= MOST_COMMANDERS);
  if (leading === undefined || breaks.length > MOST_UNSORTED * main.length) return list;
  return promoted(list, main.slice(0, leading), `it stands before a sorted list of ${COMMANDER_DECK} cards`);
}
