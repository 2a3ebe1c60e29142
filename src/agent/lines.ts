import { quote } from '../input/input-error.ts';
import { AgentFault } from './fault.ts';
import { type FromAgent, fromAgentSchema } from './messages.ts';

const LONGEST_LINE = 2 ** 20;
const NEWLINE = 10;

/** The lines that are not blank. It reads no further ahead than it is asked to, so a flood takes no memory. */
export async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<string, void> {
  let parts: Buffer[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    for (let from = 0; from < chunk.length; ) {
      const end = chunk.indexOf(NEWLINE, from);
      const part = chunk.subarray(from, end < 0 ? chunk.length : end);
      parts.push(part);
      length += part.length;
      if (length > LONGEST_LINE) throw new AgentFault('wrote a line longer than 1 MiB.');
      if (end < 0) break;
      const line = Buffer.concat(parts).toString().trim();
      [parts, length, from] = [[], 0, end + 1];
      if (line !== '') yield line;
    }
  }
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw new AgentFault(`wrote a line that is not JSON: ${quote(line)}. Print anything else to standard error.`);
  }
}

export function parseMessage(line: string): FromAgent {
  const { data, error } = fromAgentSchema.safeParse(parseJson(line));
  if (data !== undefined) return data;
  const [cause] = error.issues.map(({ path, message }) =>
    path.length > 0 ? `${path.join('.')}: ${message}` : message,
  );
  throw new AgentFault(`wrote a malformed message, ${quote(line)}. ${cause?.slice(0, 200)}.`);
}
