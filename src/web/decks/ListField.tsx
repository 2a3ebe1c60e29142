import './list-field.css';
import type { DOMAttributes, ReactNode } from 'react';

type OnFiles = (files: readonly File[]) => void;

/** For an element on which files may be dropped. Dragged text is left to the browser. */
export function dropZone(onFiles: OnFiles): DOMAttributes<HTMLElement> {
  return {
    onDragOver: (event) => event.dataTransfer.types.includes('Files') && event.preventDefault(),
    onDrop: (event) => {
      if (event.dataTransfer.files.length === 0) return;
      event.preventDefault();
      event.stopPropagation();
      onFiles([...event.dataTransfer.files]);
    },
  };
}

interface ListFieldProps {
  readonly list: string;
  readonly onChange: (list: string) => void;
  readonly onFiles: OnFiles;
}

/** A deck list that is typed, pasted, dropped or opened. */
export function ListField({ list, onChange, onFiles }: ListFieldProps): ReactNode {
  return (
    <>
      <label className="field">
        <span>One card a line, such as “20 Forest”, or drop a deck file here</span>
        <textarea
          rows={8}
          spellCheck={false}
          data-autofocus
          value={list}
          onChange={({ target }) => onChange(target.value)}
          {...dropZone(onFiles)}
        />
      </label>
      <label className="field">
        <span>Open a file from Arena, MTGO, Cockatrice, Forge, XMage or a deck site</span>
        <input
          type="file"
          className="list-file"
          onChange={({ target }) => {
            onFiles([...(target.files ?? [])]);
            // So that the same file can be opened again after it is edited.
            target.value = '';
          }}
        />
      </label>
    </>
  );
}
