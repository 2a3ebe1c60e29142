import { type ReactNode, useEffect, useState } from 'react';

/** Milliseconds left, and the moment from which they are running down. */
export interface Time {
  readonly left: number;
  readonly since: number | null;
}

export function Clock({ left, since }: Time): ReactNode {
  const [now, setNow] = useState(0);
  useEffect(() => {
    const timer = since === null ? undefined : setInterval(() => setNow(performance.now()), 250);
    return () => clearInterval(timer);
  }, [since]);
  const seconds = Math.max(0, Math.ceil((left - (since === null ? 0 : Math.max(0, now - since))) / 1000));
  return (
    <span
      className="clock"
      role="timer"
      data-running={since !== null || undefined}
      data-low={seconds < 60 || undefined}
    >
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </span>
  );
}
