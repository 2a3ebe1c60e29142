import type { ComponentProps, ReactNode } from 'react';
import type { StudioRemark } from '../../protocol/wire/studio.ts';

interface MarkedTextProps extends ComponentProps<'textarea'> {
  readonly value: string;
  readonly remarks: readonly StudioRemark[];
  /** The text that the remarks are of, which lags behind the typing. */
  readonly judged: string;
}

/** Marks before and after what has since been typed stay on their words, and any within it are dropped. */
function marksIn({ value, judged, remarks }: MarkedTextProps): { from: number; to: number; isFault: boolean }[] {
  return remarks
    .flatMap(({ span, violation }) => {
      if (span === undefined) return [];
      const isBefore = value.startsWith(judged.slice(0, span.to));
      if (!isBefore && !value.endsWith(judged.slice(span.from))) return [];
      const shift = isBefore ? 0 : value.length - judged.length;
      return { from: span.from + shift, to: span.to + shift, isFault: violation !== null };
    })
    .sort((a, b) => a.from - b.from);
}

/** A plain text area over a copy of its text, which bears the underlines and gives it its height. */
export function MarkedText(props: MarkedTextProps): ReactNode {
  const { remarks: _, judged: __, ...area } = props;
  const pieces: ReactNode[] = [];
  let done = 0;
  for (const { from, to, isFault } of marksIn(props)) {
    if (from < done || from === to) continue;
    pieces.push(
      area.value.slice(done, from),
      <mark key={from} className={isFault ? 'fault' : undefined}>
        {area.value.slice(from, to)}
      </mark>,
    );
    done = to;
  }
  return (
    <div className="marked-text">
      <div aria-hidden="true">
        {pieces}
        {`${area.value.slice(done)}\n`}
      </div>
      <textarea {...area} />
    </div>
  );
}
