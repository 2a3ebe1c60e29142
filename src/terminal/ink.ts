// Text reaches a terminal only through `render`, so that a card or deck file cannot send it control codes.
import colors from 'picocolors';

export type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'blue' | 'magenta' | 'cyan';
export type Span = string | { readonly text: string; readonly style: Style };
export type Line = Span | readonly Span[];

/** Control characters, line separators, and the marks that reorder text. */
export const UNPRINTABLE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

const PAINTS = colors.createColors(true);

export function styled(style: Style, text: string): Span {
  return { text, style };
}

export function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

export function render(line: Line, hasColor: boolean): string {
  return [line]
    .flat()
    .map((span) => {
      const text = (typeof span === 'string' ? span : span.text).replace(UNPRINTABLE, escaped);
      return hasColor && typeof span !== 'string' && text !== '' ? PAINTS[span.style](text) : text;
    })
    .join('');
}

export function wantsColor({ isTTY }: { readonly isTTY?: boolean }, env: NodeJS.ProcessEnv = process.env): boolean {
  if (env.NO_COLOR) return false;
  return env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : isTTY === true && env.TERM !== 'dumb';
}

export function print(stream: NodeJS.WriteStream, lines: readonly Line[]): void {
  const hasColor = wantsColor(stream);
  stream.write(lines.map((line) => `${render(line, hasColor)}\n`).join(''));
}

/** Joins items with a separator, in lines that fit the width. No item is broken. */
export function flowed(items: readonly string[], separator: string, width: number): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.pop();
    if (last === undefined) lines.push(item);
    else if (last.length + separator.length + item.length <= width) lines.push(last + separator + item);
    else lines.push(last + separator.trimEnd(), item);
  }
  return lines;
}

export function indented(text: string, indent: number, width: number): string[] {
  return flowed(text.split(' '), ' ', width - indent).map((line) => ' '.repeat(indent) + line);
}
