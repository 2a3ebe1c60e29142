// A deck in a link's fragment, which a browser sends to no server: its stored form, deflated, in base64url.
import type { Deck } from './deck.ts';
import { makeStored, parseStored, type Stored } from './stored-form.ts';

/** More than any deck, and little enough that a link cannot unpack into all of memory. */
const MOST_CHARACTERS = 1_000_000;

export async function makeFragment(deck: Deck): Promise<string> {
  const plain = new Blob([makeStored({ ...deck, report: null }, 0)]).stream();
  const packed = await new Response(plain.pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

async function unpacked(fragment: string): Promise<string> {
  const bytes = Uint8Array.from(atob(fragment.replaceAll('-', '+').replaceAll('_', '/')), (mark) => mark.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  while (text.length <= MOST_CHARACTERS) {
    const { done, value } = await reader.read();
    if (done) return text;
    text += value;
  }
  await reader.cancel();
  return '';
}

export async function parseFragment(fragment: string): Promise<Stored> {
  return parseStored(await unpacked(fragment).catch(() => ''));
}
