// From the bytes of a card file, gzipped or not, to its cards.
import { createReadStream, statSync } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { codeOf } from '../../input/error-code.ts';
import { InputError } from '../../input/input-error.ts';
import { accessError, accessing } from '../text-file.ts';
import type { KnownCard } from './collection.ts';
import { CardFileParser } from './parser.ts';

type Bytes = AsyncIterable<Uint8Array>;

export interface CardStream {
  /** What messages call it. */
  readonly name: string;
  /** In bytes, or 0 if that is not known. */
  readonly size: number;
  readonly bytes: Bytes;
}

const MAGIC_BYTES = 4;
const GZIP = '1f8b';
const ARCHIVES = { zip: '504b0304', xz: 'fd377a58', bzip2: '425a68', Zstandard: '28b52ffd' };

/** The first bytes in hexadecimal, and the whole stream still. */
async function peek(bytes: Bytes): Promise<[string, Bytes]> {
  const rest = bytes[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < MAGIC_BYTES) {
    const next = await rest.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  async function* whole(): Bytes {
    try {
      yield head;
      yield* { [Symbol.asyncIterator]: () => rest };
    } finally {
      await rest.return?.();
    }
  }
  return [head.toString('hex', 0, MAGIC_BYTES), whole()];
}

async function unpacked(file: string, packed: Bytes): Promise<Bytes> {
  const [magic, bytes] = await peek(packed);
  const [archive] = Object.entries(ARCHIVES).find(([, start]) => magic.startsWith(start)) ?? [];
  if (archive !== undefined)
    throw new InputError({ file, message: `This is a ${archive} archive.`, hint: 'Unpack it, or get the .gz file.' });
  // An error reaches whoever reads the last stream.
  return magic.startsWith(GZIP) ? pipeline(Readable.from(bytes), createGunzip(), () => {}) : bytes;
}

/** RFC 4627: JSON starts with an ASCII character, which shows its encoding even without a byte order mark. */
function encodingOf(magic: string): string {
  if (/^(fffe|..00)/.test(magic)) return 'utf-16le';
  return /^(feff|00)/.test(magic) ? 'utf-16be' : 'utf-8';
}

function explained(error: unknown, parser: CardFileParser): unknown {
  const code = codeOf(error) ?? '';
  const again = 'Download it again.';
  if (code === 'Z_BUF_ERROR') return parser.fault(`The gzip data is cut short ${parser.progress}.`, again);
  if (code.startsWith('Z_')) return parser.fault(`The gzip data is damaged ${parser.progress}.`, again);
  if (code !== 'ERR_ENCODING_INVALID_ENCODED_DATA') return error;
  return parser.fault(
    'Here or further on, this is not UTF-8 or UTF-16 text.',
    `Save it as UTF-8, or download it again.`,
  );
}

/** Every distinct name of a file. Anything wrong with it is an `InputError` that says where. */
export async function readCardStream(stream: CardStream, onBytes?: (count: number) => void): Promise<KnownCard[]> {
  async function* counted(): Bytes {
    for await (const chunk of stream.bytes) {
      onBytes?.(chunk.length);
      yield chunk;
    }
  }
  const parser = new CardFileParser(stream.name);
  try {
    const [magic, bytes] = await peek(await unpacked(stream.name, counted()));
    const decoder = new TextDecoder(encodingOf(magic), { fatal: true });
    for await (const chunk of bytes) parser.write(decoder.decode(chunk, { stream: true }));
    return parser.end();
  } catch (error) {
    throw explained(error, parser);
  }
}

/** A missing file is an `InputError` at once, though nothing is opened until it is read. */
export function fileStream(file: string): CardStream {
  async function* bytes(): Bytes {
    try {
      yield* createReadStream(file);
    } catch (error) {
      throw accessError(file, error);
    }
  }
  return { name: file, size: accessing(file, () => statSync(file)).size, bytes: bytes() };
}
