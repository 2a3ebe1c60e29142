import { type ReactNode, useEffect, useRef, useState } from 'react';

const SHOWN_MS = 5000;

/** Why the server refused the last request. As a popover it stands above any open dialog. */
export function Refusal({ of }: { of: { readonly message: string } | null }): ReactNode {
  const ref = useRef<HTMLParagraphElement>(null);
  const [dismissed, dismiss] = useState(of);
  const isShown = of !== null && of !== dismissed;
  useEffect(() => {
    if (!isShown) return;
    ref.current?.showPopover();
    const timer = setTimeout(() => dismiss(of), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [of, isShown]);
  return (
    isShown && (
      <p ref={ref} className="toast problem" role="alert" popover="manual">
        {of.message}
      </p>
    )
  );
}
