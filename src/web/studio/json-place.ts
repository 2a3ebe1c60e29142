// Where the cursor stands in JSON that may be half written.
import { createScanner } from 'jsonc-parser';
import type { Fields, Step } from './completion.ts';

interface Place {
  readonly steps: readonly Step[];
  /** The other fields of the object, if a field's name belongs here. Null if a value does. */
  readonly fields: Fields | null;
  /** The word under the cursor, with its quotes. */
  readonly from: number;
  readonly to: number;
}

interface Level {
  /** Null in a list. */
  readonly fields: Map<string, unknown> | null;
  key: string | null;
}

/** Fields after the cursor count as much as those before it, so the scan goes on filling the same maps. */
export function placeAt(text: string, cursor: number): Place {
  const scanner = createScanner(text, true);
  const levels: Level[] = [];
  let place: Place | undefined;
  const here = (from: number, to: number): Place => {
    const last = levels.at(-1);
    const fields = last?.key === null ? last.fields : null;
    const steps = levels
      .slice(0, fields ? -1 : undefined)
      .map(({ fields, key }): Step => (fields === null ? 'item' : { key: key ?? '', fields }));
    if (fields === null) last?.fields?.delete(last.key ?? '');
    return { steps, fields, from, to };
  };
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const from = scanner.getTokenOffset();
    const token = text.slice(from, from + scanner.getTokenLength());
    const isMark = /^[{}[\]:,]$/.test(token);
    const level = levels.at(-1);
    if (place === undefined && !isMark && from < cursor && cursor <= from + token.length) {
      // A string with no closing quote runs to the end of its line.
      place = here(from, /^"(.*")?$/.test(token) && token.length > 1 ? from + token.length : cursor);
      continue;
    }
    if (place === undefined && from >= cursor) place = here(cursor, cursor);
    if (token === '{' || token === '[') levels.push({ fields: token === '{' ? new Map() : null, key: null });
    else if (token === '}' || token === ']') levels.pop();
    else if (token === ',' && level) level.key = null;
    else if (!isMark && level?.fields) {
      const word = scanner.getTokenValue();
      level.fields.set(level.key ?? word, level.key === null ? undefined : word);
      level.key ??= word;
    }
  }
  return place ?? here(cursor, cursor);
}
