// A file's cards, proven one by one so that other people's cards get their turn in between.
import { type Imported, importInto, toJudge } from '../../sets/import.ts';
import type { Listing } from '../../sets/listing.ts';
import { Refusal } from '../refusal.ts';
import type { Contents } from './contents.ts';
import type { Press } from './press.ts';
import type { Proven } from './press-worker.ts';

const MOST_AT_ONCE = 4;

interface ProvenFile {
  readonly listing: Listing;
  /** By entry. */
  readonly proven: readonly (Proven | undefined)[];
}

export class Importer {
  readonly #press: Press;
  readonly #fileMs: number;
  #underway = 0;

  constructor(press: Press, fileMs: number) {
    this.#press = press;
    this.#fileMs = fileMs;
  }

  /** `invented` are the creature types that the set has already. */
  async read(bytes: Uint8Array, invented: readonly string[]): Promise<ProvenFile> {
    if (this.#underway >= MOST_AT_ONCE)
      throw new Refusal('rate', 'The server is busy importing other sets. Try again in a moment.');
    this.#underway++;
    try {
      return await this.#proveAll(bytes, invented);
    } finally {
      this.#underway--;
    }
  }

  async #proveAll(bytes: Uint8Array, known: readonly string[]): Promise<ProvenFile> {
    const { listing, invented: fresh } = await this.#press.list(bytes);
    const invented = [...known, ...fresh];
    const deadline = performance.now() + this.#fileMs;
    const late = { reason: `The import's ${this.#fileMs / 1000} s ran out before this card. Import the rest apart.` };
    const proven: (Proven | undefined)[] = [];
    for (const manuscript of listing.entries.map(toJudge))
      proven.push(
        manuscript && (performance.now() < deadline ? await this.#press.prove({ manuscript, invented }) : late),
      );
    return { listing, proven };
  }
}

export function withFile({ set, proofs }: Contents, { listing, proven }: ProvenFile): Contents & Imported {
  const fresh = proven.flatMap((each) => (each && 'proof' in each ? [[each.definition, each.proof] as const] : []));
  return { ...importInto(set, listing, proven), proofs: new Map([...proofs, ...fresh]) };
}
