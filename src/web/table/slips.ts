import { useEffect, useEffectEvent, useRef } from 'react';

/** Answers come back within a double click, whose second half would land on the next question or the next card. */
export function useSlipGuard(seq: number): void {
  const lastClicked = useRef<number | null>(null);
  const onClick = useEffectEvent((event: MouseEvent) => {
    // A pile of lands is tapped by quick clicks in one place.
    const isTapping = event.target instanceof Element && event.target.closest('[data-mark="usable"]') !== null;
    if (event.detail > 1 && lastClicked.current !== seq && !isTapping) {
      event.preventDefault();
      event.stopPropagation();
    }
    lastClicked.current = seq;
  });
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === 'Enter' && event.repeat) event.preventDefault();
    };
    const control = new AbortController();
    const options = { capture: true, signal: control.signal };
    window.addEventListener('click', onClick, options);
    window.addEventListener('keydown', onKey, options);
    return () => control.abort();
  }, []);
}
