import { Refusal } from './refusal.ts';

// The joiners stay, since emoji and several scripts need them.
const INVISIBLE = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu;

/** One line, with nothing that could steer a terminal or reverse the words around it. */
export function plainText(text: string): string {
  return text.replace(/\s+/g, ' ').replace(INVISIBLE, '').trim();
}

export function visibleText(text: string, what: string): string {
  const plain = plainText(text);
  if (!/[^\s\p{Cf}]/u.test(plain)) throw new Refusal('malformed', `${what} cannot be empty.`);
  return plain;
}
