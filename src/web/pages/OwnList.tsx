import { type DragEvent, type ReactNode, useState } from 'react';
import { decodeText } from '../../language/decode-text.ts';
import { WIRE_LIMITS } from '../../protocol/wire/version.ts';

const TOO_LONG = `is longer than a table takes, which is ${WIRE_LIMITS.deckListLength.toLocaleString('en-US')} characters.`;
const MOST_BYTES_A_CHARACTER = 4;

interface OwnListProps {
  readonly list: string;
  readonly onChange: (list: string) => void;
}

async function textOf(file: File): Promise<{ text: string } | { problem: string }> {
  if (file.size > MOST_BYTES_A_CHARACTER * WIRE_LIMITS.deckListLength) return { problem: TOO_LONG };
  const bytes = await file.arrayBuffer().catch(() => null);
  if (bytes === null) return { problem: 'cannot be read.' };
  const text = decodeText(new Uint8Array(bytes));
  if (text === null) return { problem: 'is not a text file. Export the deck as text or CSV.' };
  return text.length > WIRE_LIMITS.deckListLength ? { problem: TOO_LONG } : { text };
}

/** A deck list that is typed, pasted, dropped or opened. What is refused leaves the list as it was. */
export function OwnList({ list, onChange }: OwnListProps): ReactNode {
  const [problem, setProblem] = useState<string | null>(null);
  const take = (text: string): void => {
    const fits = text.length <= WIRE_LIMITS.deckListLength;
    setProblem(fits ? null : `That list ${TOO_LONG}`);
    if (fits) onChange(text);
  };
  const open = async (files: FileList | null): Promise<void> => {
    const [file, second] = files ?? [];
    if (file === undefined) return;
    if (second !== undefined) return setProblem('Drop one deck file at a time.');
    const read = await textOf(file);
    if ('text' in read) take(read.text);
    else setProblem(`“${file.name}” ${read.problem}`);
  };
  const drop = (event: DragEvent): void => {
    if (event.dataTransfer.files.length === 0) return;
    event.preventDefault();
    void open(event.dataTransfer.files);
  };
  return (
    <>
      <label className="field">
        <span>One card a line, such as “20 Forest”, or drop a deck file here</span>
        <textarea
          rows={8}
          spellCheck={false}
          value={list}
          onChange={({ target }) => take(target.value)}
          onDragOver={(event) => event.dataTransfer.types.includes('Files') && event.preventDefault()}
          onDrop={drop}
        />
      </label>
      <label className="field">
        <span>Open a file from Arena, MTGO, Cockatrice, Forge, XMage or a deck site</span>
        <input
          type="file"
          onChange={({ target }) => {
            void open(target.files);
            // So that the same file can be opened again after it is edited.
            target.value = '';
          }}
        />
      </label>
      {problem !== null && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
