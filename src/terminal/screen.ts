import { createInterface } from 'node:readline';
import { type Line, print, render, wantsColor } from './ink.ts';

export interface Screen {
  readonly width: number;
  show(lines: readonly Line[]): void;
  /** Null at the end of input. */
  read(prompt: Line): Promise<string | null>;
  close(): void;
}

const WIDEST = 110;

export function openScreen(input: NodeJS.ReadStream, output: NodeJS.WriteStream): Screen {
  const isLive = input.isTTY === true && output.isTTY === true;
  const reader = createInterface({ input, output: isLive ? output : undefined, terminal: isLive });
  // The iterator queues lines that arrive before they are asked for, which `question` would drop.
  const lines = reader[Symbol.asyncIterator]();
  let isOpen = true;
  reader.on('close', () => {
    isOpen = false;
  });
  return {
    get width() {
      return Math.min(output.columns || 80, WIDEST);
    },
    show: (shown) => print(output, shown),
    async read(prompt) {
      const text = render(prompt, wantsColor(output));
      if (isLive && isOpen) {
        reader.setPrompt(text);
        reader.prompt();
      } else output.write(text);
      const { done, value } = await lines.next();
      // Nobody saw a piped line being typed.
      if (done || !isLive) print(output, [done ? '' : value]);
      return done ? null : value;
    },
    close: () => reader.close(),
  };
}
