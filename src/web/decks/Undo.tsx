import './verdict.css';
import { type ReactNode, useEffect, useRef } from 'react';

/** What was just done. The button that did it is usually gone, so this takes the focus that was lost. */
export function Undo({ said, onUndo }: { said: string; onUndo: () => void }): ReactNode {
  const notice = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (said !== '' && document.activeElement === document.body) notice.current?.focus({ preventScroll: true });
  }, [said]);
  return (
    <p ref={notice} className="undo" role="status" tabIndex={-1}>
      {said}
      <button type="button" className="button small" onClick={onUndo}>
        Undo
      </button>
    </p>
  );
}
