import { countOf, refusal } from '../../decks/deck-list.ts';
import { readDeckList, type SourcedList } from '../../decks/read.ts';
import { hasSoundCount } from '../../decks/resolve.ts';
import { decodeText } from '../../input/decode-text.ts';
import type { Problem } from '../../input/input-error.ts';
import { WIRE_LIMITS } from '../../protocol/wire/version.ts';

const { builderCards } = WIRE_LIMITS;
const MOST_REMARKS = 200;

function shortened(remarks: readonly Problem[]): readonly Problem[] {
  const [next] = remarks.slice(MOST_REMARKS);
  if (next === undefined) return remarks;
  const message = `${remarks.length - MOST_REMARKS} more follow from here on.`;
  return [...remarks.slice(0, MOST_REMARKS), { line: next.line, message }];
}

/** What a file says, cut down to what the server's own thread can look up without keeping a game waiting. */
export default function readBytes(bytes: Uint8Array): SourcedList {
  const text = decodeText(bytes);
  if (text === null)
    return {
      ...refusal({ message: 'This is not a text file.', hint: 'Export the deck as text or CSV.' }),
      source: 'unknown',
    };
  const list = readDeckList(text);
  const played = list.entries.filter(({ section }) => section !== 'outside');
  // The first line may be a title with a year in it.
  const size = Math.max(played.length, countOf(played.filter((entry) => hasSoundCount(entry) && !entry.title)));
  if (size > builderCards) {
    const message = `The list has ${size} cards, and a deck in the browser has at most ${builderCards}.`;
    return { ...refusal({ message }), source: list.source };
  }
  return { ...list, problems: shortened(list.problems), notes: shortened(list.notes) };
}
