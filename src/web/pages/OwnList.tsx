import { type ReactNode, useEffect, useState } from 'react';
import { decodeText } from '../../input/decode-text.ts';
import type { Reading } from '../../protocol/wire/decks.ts';
import { WIRE_LIMITS } from '../../protocol/wire/version.ts';
import { Failure } from '../controls/Failure.tsx';
import { type Edit, listOf } from '../decks/deck.ts';
import { deckOf } from '../decks/importing.ts';
import { keepDeck } from '../decks/kept-decks.ts';
import { ListField } from '../decks/ListField.tsx';
import { MissingCards } from '../decks/MissingCards.tsx';
import { described, readList } from '../decks/reading.ts';
import { Undo } from '../decks/Undo.tsx';
import { Legality, ReaderRemarks } from '../decks/Verdict.tsx';
import { ApiFailure, failureOf } from '../net/api.ts';
import { prefer } from '../net/device.ts';
import { useScope } from '../sets/scope.tsx';

const { deckListLength, deckFileBytes } = WIRE_LIMITS;
const PAUSE_MS = 600;

/** The text itself, or if a table would not take so much, the bare list that it comes to. */
async function shortEnough(file: Blob): Promise<string> {
  const bytes = file.size > deckFileBytes ? null : await file.arrayBuffer().catch(() => null);
  const text = bytes && decodeText(new Uint8Array(bytes));
  if (text !== null && text.length <= deckListLength) return text;
  const { name, deck, problems, notes } = await readList(file);
  if (problems.length > 0) throw new ApiFailure('Some of that list cannot be read.', problems.map(described));
  const list = notes.map((note) => `// ${described(note)}\n`).join('') + listOf(name, deck);
  if (list.length <= deckListLength) return list;
  throw new ApiFailure(
    `That list is longer than a table takes, which is ${deckListLength.toLocaleString('en-US')} characters.`,
  );
}

interface Read {
  readonly list: string;
  readonly reading: Reading | null;
  readonly failure: ApiFailure | null;
}

/** Reads the list at each pause in typing. */
function useReading(list: string, format: string, set: string | undefined): Read {
  const [read, setRead] = useState<Read>({ list: '', reading: null, failure: null });
  useEffect(() => {
    if (list.trim() === '') return setRead({ list, reading: null, failure: null });
    const abort = new AbortController();
    const timer = setTimeout(async () => {
      try {
        setRead({ list, reading: await readList(new Blob([list]), format, abort.signal, set), failure: null });
      } catch (thrown) {
        if (!abort.signal.aborted) setRead({ list, reading: null, failure: failureOf(thrown) });
      }
    }, PAUSE_MS);
    return () => {
      abort.abort();
      clearTimeout(timer);
    };
  }, [list, format, set]);
  return read;
}

interface OwnListProps {
  readonly list: string;
  readonly format: string;
  readonly onChange: (list: string) => void;
}

/** A list for one table, with what is wrong with it. What is refused leaves the list as it was. */
export default function OwnList({ list, format, onChange }: OwnListProps): ReactNode {
  const [refusal, setRefusal] = useState<ApiFailure | null>(null);
  const [fix, setFix] = useState<{ said: string; before: string; after: string; reading: Reading } | null>(null);
  const { set } = useScope();
  const read = useReading(list, format, set);
  // A fix is known before the server has read its result, so that the next can follow at once.
  const reading = read.list === list ? read.reading : fix?.after === list ? fix.reading : null;
  const take = (text: string): void => {
    setRefusal(null);
    onChange(text);
  };
  const open = ([file, second]: readonly Blob[]): void => {
    if (second !== undefined) setRefusal(new ApiFailure('Drop one deck file at a time.'));
    else if (file !== undefined) shortEnough(file).then(take, (thrown) => setRefusal(failureOf(thrown)));
  };
  const mend = (from: Reading, edit: Edit, said: string): void => {
    // Writing the list anew would drop the lines that were not read.
    if (from.problems.length > 0) {
      setRefusal(new ApiFailure('First mend the lines that could not be read.'));
      return;
    }
    const deck = edit(from.deck);
    const after = listOf(from.name, deck);
    setFix({ said: `${said} The list is written anew.`, before: list, after, reading: { ...from, deck, notes: [] } });
    take(after);
  };
  return (
    <>
      <ListField
        list={list}
        onChange={(text) => (text.length > deckListLength ? open([new Blob([text])]) : take(text))}
        onFiles={open}
      />
      <Failure of={refusal ?? read.failure} />
      {reading !== null && (
        <>
          <ReaderRemarks problems={reading.problems.map(described)} notes={reading.notes.map(described)} />
          <MissingCards
            missing={reading.missing}
            cards={reading.deck}
            onFix={(edit, said) => mend(reading, edit, said)}
          />
        </>
      )}
      {fix?.after === list && <Undo said={fix.said} onUndo={() => take(fix.before)} />}
      {reading !== null && reading === read.reading && (
        <div className="row spread">
          <Legality verdict={reading} format={format} />
          <button
            type="button"
            className="button small"
            onClick={() => prefer({ savedDeck: keepDeck({ ...deckOf(reading, 'My list'), set }) })}
          >
            Keep it among my decks
          </button>
        </div>
      )}
    </>
  );
}
