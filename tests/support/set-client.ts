// The owner of a custom set, over HTTP.
import {
  type SetChange,
  type SetImport,
  type SetView,
  setImportSchema,
  setViewSchema,
} from '../../src/protocol/wire/sets.ts';
import { type CustomSet, makeSetFile } from '../../src/sets/set.ts';
import { post } from './test-server.ts';

export function upload(url: string, body: string | Uint8Array<ArrayBuffer>, key = ''): Promise<Response> {
  const headers = { 'content-type': 'application/octet-stream', authorization: `Bearer ${key}` };
  return fetch(url, { method: 'POST', headers, body });
}

export class Owner {
  readonly url: string;
  readonly id: string;
  readonly key: string;
  readonly imported: SetImport;

  private constructor(url: string, imported: SetImport) {
    this.url = `${url}/api/sets/${imported.set.id}`;
    this.id = imported.set.id;
    this.key = imported.key ?? '';
    this.imported = imported;
  }

  static async of(url: string, set: CustomSet | string): Promise<Owner> {
    const response = await upload(`${url}/api/sets/import?name=Mine`, typeof set === 'string' ? set : makeSetFile(set));
    if (!response.ok) throw new Error(`${response.status}: ${await response.text()}`);
    return new Owner(url, setImportSchema.parse(await response.json()));
  }

  async view(key = this.key): Promise<SetView> {
    return setViewSchema.parse(await (await fetch(this.url, { headers: { authorization: `Bearer ${key}` } })).json());
  }

  change(change: SetChange, key = this.key): Promise<Response> {
    return post(`${this.url}/changes`, change, { authorization: `Bearer ${key}` });
  }

  delete(key = this.key): Promise<Response> {
    return fetch(this.url, { method: 'DELETE', headers: { authorization: `Bearer ${key}` } });
  }

  /** Of a card as it was imported. */
  fingerprintOf(name: string): string {
    return this.imported.set.cards.find(({ card }) => card.name === name)?.fingerprint ?? '';
  }
}
