import type { ReactNode } from 'react';
import type { FormatSummary } from '../../protocol/wire/formats.ts';

/** The chosen format is listed even before the server's have come, or if the server lacks it. */
export function FormatOptions({ formats, chosen }: { formats: readonly FormatSummary[]; chosen: string }): ReactNode {
  return (
    <>
      {!formats.some(({ name }) => name === chosen) && <option>{chosen}</option>}
      {formats.map(({ name, title }) => (
        <option key={name} value={name}>
          {title}
        </option>
      ))}
    </>
  );
}
