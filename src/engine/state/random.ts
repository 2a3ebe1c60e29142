import { chacha20 } from '@noble/ciphers/chacha.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/ciphers/utils.js';

/** A ChaCha20 stream, so that seeing some cards tells nothing about the others. The key is the secret. */
export interface Random {
  readonly key: string;
  readonly uses: number;
}

const KEY_BYTES = 32;

function stream(key: Uint8Array, use: number, bytes: number): Uint8Array {
  const nonce = new Uint8Array(12);
  new DataView(nonce.buffer).setUint32(0, use, true);
  return chacha20(key, nonce, new Uint8Array(bytes));
}

/** Any text is a seed. A hosted game should use 32 random bytes, in hex. */
export function seeded(seed: string | number): Random {
  const bytes = utf8ToBytes(String(seed));
  let key: Uint8Array = new Uint8Array(KEY_BYTES);
  for (let start = 0; start <= bytes.length; start += KEY_BYTES) {
    const mixed = key.map((byte, index) => byte ^ (bytes[start + index] ?? 0));
    key = stream(mixed, bytes.length, KEY_BYTES);
  }
  return { key: bytesToHex(key), uses: 0 };
}

/** A Fisher-Yates shuffle, and the generator's next state. */
export function shuffled<T>(random: Random, items: readonly T[]): readonly [T[], Random] {
  const bytes = stream(hexToBytes(random.key), random.uses, items.length * 4);
  const words = new DataView(bytes.buffer, bytes.byteOffset);
  const result: T[] = [];
  items.forEach((item, index) => {
    const place = Math.floor((words.getUint32(index * 4, true) / 2 ** 32) * (index + 1));
    result[index] = result[place] ?? item;
    result[place] = item;
  });
  return [result, { key: random.key, uses: random.uses + 1 }];
}
