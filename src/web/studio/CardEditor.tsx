import './studio.css';
import { lazy, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import type { CardDefinition } from '../../language/card.ts';
import type { StudioFix, StudioRemark } from '../../protocol/wire/studio.ts';
import { Loading } from '../controls/Loading.tsx';
import { type Desk, edited, replaced, restored, useDesk } from './desk.ts';
import { BLANK, cardOf, type Draft, draftOf, EXAMPLE, fixed, hasBody, spliced } from './draft.ts';
import { Output } from './Output.tsx';
import { Proof } from './Proof.tsx';
import { type Advice, Remarks } from './Remarks.tsx';
import { type Reviewed, useStudioReview } from './review.ts';
import { StartDialog } from './StartDialog.tsx';
import { TypedForm } from './TypedForm.tsx';

const JsonEditor = lazy(() => import('./JsonEditor.tsx'));

const MODES = [
  { mode: 'text', label: 'Text' },
  { mode: 'json', label: 'JSON' },
] as const;

interface CardEditorProps {
  /** The card to begin with. Default: the kept draft, or an example. To open another, change the editor's `key`. */
  readonly initial?: CardDefinition | Draft;
  /** Where on the device the draft is kept. Default: nowhere. */
  readonly storageKey?: string;
  /** Stands under the card. `definition` is null unless it is valid and is of exactly what is now written. */
  readonly actions: (definition: CardDefinition | null) => ReactNode;
}

/** Brings the form that is not the source up to date. An untouched definition is laid out too. */
function followed(desk: Desk, { review, of }: Pick<Reviewed, 'review' | 'of'>): Desk {
  const { draft } = desk;
  if (review === null || JSON.stringify(of) !== JSON.stringify(cardOf(draft))) return desk;
  const json = draft.source === 'text' || !draft.isEdited ? (review.json ?? draft.json) : draft.json;
  const typed = draft.source === 'json' ? (review.typed ?? draft.typed) : draft.typed;
  return { ...desk, draft: { ...draft, json, typed, isFollowed: true } };
}

function shortfallOf({ mode, draft }: Desk, { review, isCurrent }: Reviewed): string | null {
  if (mode === draft.source || !isCurrent || review === null || review.typed !== null) return null;
  return mode === 'json'
    ? 'The typed card has things to fix, so this holds only what could be read.'
    : 'The JSON cannot be put into words as it stands, so this shows an earlier card.';
}

export function CardEditor({ initial, storageKey, actions }: CardEditorProps): ReactNode {
  const [desk, change] = useDesk(storageKey, initial);
  const [isSearching, setSearching] = useState(false);
  const { mode, draft, earlier } = desk;
  const reviewed = useStudioReview(cardOf(draft));
  const { review, of, isCurrent, isSuggesting } = reviewed;
  const id = useId();
  const form = useRef<HTMLDivElement>(null);
  const { isFollowed } = draft;
  useEffect(() => {
    if (isCurrent && !isFollowed) change((last) => followed(last, { review, of }));
  }, [change, review, of, isCurrent, isFollowed]);

  const start = (next: Draft): void => {
    change((last) => replaced(last, next));
    setSearching(false);
  };
  const applyFix = ({ face, field }: StudioRemark, fix: StudioFix): void => {
    const next = fix.field === 'json' ? { json: spliced(draft.json, fix) } : { typed: fixed(draft.typed, face, fix) };
    change((last) => edited(last, { source: fix.field === 'json' ? 'json' : 'text', ...next }));
    // The button is about to go, and focus must not go with it.
    form.current?.querySelectorAll<HTMLElement>(`[name=${field}], .json-editor`)[face]?.focus({ preventScroll: true });
  };
  const startBlank = (): void => {
    start(BLANK);
    form.current?.querySelector<HTMLElement>('[name=name]')?.focus();
  };
  // A field that the designer has not come to yet is no mistake.
  const remarks = (review?.remarks ?? []).filter(
    ({ violation }) => typeof of === 'string' || violation !== 'MissingField' || hasBody(of),
  );
  const advice: Advice = { remarks, isSuggesting, onFix: isCurrent ? applyFix : null };
  // Until it has caught up, an edit of the form that follows would drop the latest change to the other.
  const isLocked = mode !== draft.source && !draft.isFollowed;
  const shortfall = shortfallOf(desk, reviewed);
  const earlierName = earlier?.typed.faces[0]?.name.trim();

  return (
    <div className="studio">
      <div className="row studio-bar">
        <fieldset className="modes">
          <legend className="unseen">Edit as</legend>
          {MODES.map((each) => (
            <button
              key={each.mode}
              type="button"
              className="button"
              aria-pressed={mode === each.mode}
              onClick={() => change((last) => ({ ...last, mode: each.mode }))}
            >
              {each.label}
            </button>
          ))}
        </fieldset>
        <div className="row">
          <button type="button" className="button small" onClick={startBlank}>
            New card
          </button>
          <button type="button" className="button small" onClick={() => setSearching(true)}>
            Start from a card
          </button>
          <button type="button" className="button small" onClick={() => start(EXAMPLE)}>
            Example
          </button>
          {earlier && (
            <button type="button" className="button small bring-back" onClick={() => change(restored)}>
              <span>Back to {earlierName ? `“${earlierName}”` : 'the last draft'}</span>
            </button>
          )}
        </div>
      </div>
      <div ref={form} className="panel column studio-form">
        {shortfall && (
          <p className="studio-remark">{shortfall} If you edit here, “Back to…” brings back what you wrote.</p>
        )}
        {mode === 'text' ? (
          <TypedForm
            typed={draft.typed}
            judged={typeof of === 'string' ? null : of}
            advice={advice}
            isLocked={isLocked}
            onChange={(typed) => change((last) => edited(last, { source: 'text', typed }))}
          />
        ) : (
          <>
            <Loading>
              <JsonEditor
                json={draft.json}
                remarks={isCurrent ? remarks : null}
                isLocked={isLocked}
                onChange={(json) => change((last) => edited(last, { source: 'json', json }))}
              />
            </Loading>
            <Remarks id={id} {...advice} />
            <p className="quiet studio-tip">
              Type <kbd>"</kbd> or press <kbd>Ctrl</kbd> <kbd>Space</kbd> to see what can stand at the cursor.
            </p>
          </>
        )}
      </div>
      <Proof reviewed={reviewed}>{actions(isCurrent ? (review?.definition ?? null) : null)}</Proof>
      <Output review={review} mode={mode} />
      {isSearching && <StartDialog onPick={(card) => start(draftOf(card))} onClose={() => setSearching(false)} />}
    </div>
  );
}
