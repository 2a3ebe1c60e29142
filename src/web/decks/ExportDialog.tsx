import { type ReactNode, useRef, useState } from 'react';
import type { Exported } from '../../protocol/wire/decks.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { Failure } from '../controls/Failure.tsx';
import { Remarks } from '../controls/Remarks.tsx';
import { usePost } from '../net/api.ts';
import { useScoped } from '../sets/scope.tsx';
import { type Deck, listOf, titleOf } from './deck.ts';
import { download } from './download.ts';

const ARENA = { to: 'arena', title: 'Arena', extension: 'txt' };
const TARGETS = [
  ARENA,
  { to: 'mtgo', title: 'MTGO text', extension: 'txt' },
  { to: 'dek', title: 'MTGO .dek', extension: 'dek' },
  { to: 'cockatrice', title: 'Cockatrice', extension: 'cod' },
  { to: 'forge', title: 'Forge', extension: 'dck' },
];

export function ExportDialog({ deck, onClose }: { deck: Deck; onClose: () => void }): ReactNode {
  const [target, setTarget] = useState(ARENA);
  const [copied, setCopied] = useState<string | null>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const name = titleOf(deck);
  const { data, failure, isCurrent } = usePost<Exported>(useScoped('/api/decks/export'), {
    deck: deck.cards,
    name,
    to: target.to,
  });
  // A deck can be saved from the page even when the server is gone.
  const text = failure === null ? (data?.text ?? '') : listOf(name, deck.cards);
  const copy = async (): Promise<void> => {
    field.current?.select();
    // The clipboard interface is missing on plain HTTP, which is how a home network is reached.
    const copying = navigator.clipboard?.writeText(text).then(() => true) ?? Promise.reject();
    if (await copying.catch(() => document.execCommand('copy'))) setCopied(text);
  };
  const footer = (
    <>
      <button type="button" className="button" aria-live="polite" disabled={!isCurrent} onClick={copy}>
        {copied === text ? 'Copied' : 'Copy'}
      </button>
      <button
        type="button"
        className="button primary"
        disabled={!isCurrent}
        onClick={() => download(`${name}.${failure === null ? target.extension : 'txt'}`, text)}
      >
        Download
      </button>
    </>
  );
  return (
    <Dialog title="Export" onClose={onClose} footer={footer}>
      <div className="row targets">
        {TARGETS.map((each) => (
          <button
            key={each.to}
            type="button"
            className="button small"
            aria-pressed={each === target}
            onClick={() => setTarget(each)}
          >
            {each.title}
          </button>
        ))}
      </div>
      <Failure of={failure} />
      <label className="field">
        <span>{failure === null ? `The deck for ${target.title}` : 'The deck as a plain list'}</span>
        <textarea ref={field} className="exported" rows={12} wrap="off" readOnly value={text} />
      </label>
      {failure === null && <Remarks texts={data?.losses ?? []} />}
    </Dialog>
  );
}
