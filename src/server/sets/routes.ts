import type { FastifyInstance, FastifyRequest } from 'fastify';
import { InputError } from '../../input/input-error.ts';
import { CARD_LIMITS } from '../../language/limits.ts';
import {
  importQuerySchema,
  type MadeSet,
  newSetSchema,
  type SetImport,
  setChangeSchema,
} from '../../protocol/wire/sets.ts';
import { newSet, newSetLike } from '../../sets/edit.ts';
import type { Imported } from '../../sets/import.ts';
import { inventedIn } from '../../sets/judge.ts';
import { makeSetFile, SET_LIMITS } from '../../sets/set.ts';
import type { House } from '../house.ts';
import { parsed } from '../http/parsed.ts';
import { perMinute } from '../http/per-minute.ts';
import { takeFiles } from '../http/take-files.ts';
import type { Payer } from '../quotas/payer.ts';
import { Refusal } from '../refusal.ts';
import { editFor } from './changes.ts';
import type { Contents } from './contents.ts';
import { summaryOf, viewOf } from './edition.ts';
import { Importer, withFile } from './importer.ts';
import type { Library } from './library.ts';
import { Press } from './press.ts';

const CREATED = 201;
const NO_CONTENT = 204;
const TITLE_BYTES = 4096;
/** Rarities are set in quick succession. */
const CHANGES_FOR_EACH_POST = 3;
const TOO_LARGE = `That is too large. A card has at most ${CARD_LIMITS.fileBytes / 1024} KB, and a set's file ${SET_LIMITS.fileBytes / 2 ** 20} MB.`;

interface OfSet {
  Params: { id: string };
}

function keyIn({ headers }: FastifyRequest): string {
  return /^Bearer (\S+)$/.exec(headers.authorization ?? '')?.[1] ?? '';
}

function fileIn({ body }: FastifyRequest): Uint8Array {
  if (body instanceof Uint8Array) return body;
  throw new InputError("Send the set's file as application/octet-stream.");
}

/** `app` is a scope of its own. */
export function addSetRoutes(app: FastifyInstance, { library, quotas, clientOf, limits, report }: House): void {
  const press = new Press(limits.customCardMs, report);
  const importer = new Importer(press, limits.setImportMs);
  const read = perMinute(limits.readsPerMinute);
  const post = { ...perMinute(limits.postsPerMinute), bodyLimit: TITLE_BYTES };
  const change = { ...perMinute(CHANGES_FOR_EACH_POST * limits.postsPerMinute), bodyLimit: CARD_LIMITS.fileBytes };
  const file = { ...post, bodyLimit: SET_LIMITS.fileBytes };
  app.addHook('onClose', () => press.close());
  takeFiles(app, TOO_LARGE);

  async function ownedId(request: FastifyRequest<OfSet>): Promise<string> {
    if (await library.isOwner(request.params.id, keyIn(request))) return request.params.id;
    throw new Refusal('forbidden', "Only the owner's link can change this set.");
  }

  function create(request: FastifyRequest, contents: Contents): ReturnType<Library['create']> {
    const claim = { client: clientOf(request), kind: 'sets' } as const;
    return quotas.open(
      claim,
      (payer) => library.create(contents, payer),
      ({ id }) => id,
    );
  }

  async function payerOf(request: FastifyRequest): Promise<Payer> {
    await quotas.checkIntake(clientOf(request), 'extra');
    return quotas.payer(clientOf(request));
  }

  app.post('/api/sets', post, async (request, reply): Promise<MadeSet> => {
    const { name, code } = parsed(newSetSchema, request.body);
    const { id, key, edition } = await create(request, { set: newSet(name, code), proofs: new Map() });
    reply.code(CREATED);
    return { key, set: viewOf(id, edition, true) };
  });
  app.post('/api/sets/import', file, async (request, reply): Promise<SetImport> => {
    const { name } = parsed(importQuerySchema, request.query);
    const proven = await importer.read(fileIn(request), []);
    const set = newSetLike(proven.listing.name ?? name, proven.listing.code);
    const { outcomes, notes, ...contents } = withFile({ set, proofs: new Map() }, proven);
    const { id, key, edition } = await create(request, contents);
    reply.code(CREATED);
    return { key, set: viewOf(id, edition, true), outcomes, notes };
  });

  app.get<OfSet>('/api/sets/:id', read, async (request) => {
    const { id } = request.params;
    return viewOf(id, await library.current(id), await library.isOwner(id, keyIn(request)));
  });
  app.get<OfSet>('/api/sets/:id/summary', read, async ({ params: { id } }) => summaryOf(id, await library.current(id)));
  app.get<OfSet>('/api/sets/:id/file', read, async ({ params }, reply) => {
    const { set } = await library.current(params.id);
    reply.type('application/json').header('content-disposition', `attachment; filename="${set.code}.json"`);
    return makeSetFile(set);
  });

  app.post<OfSet>('/api/sets/:id/changes', change, async (request) => {
    const id = await ownedId(request);
    const payer = await payerOf(request);
    const edit = await editFor(parsed(setChangeSchema, request.body), press);
    return viewOf(id, await library.change(id, payer, edit), true);
  });
  app.post<OfSet>('/api/sets/:id/import', file, async (request): Promise<SetImport> => {
    const id = await ownedId(request);
    const payer = await payerOf(request);
    const { edition: seen } = parsed(importQuerySchema, request.query);
    const proven = await importer.read(fileIn(request), inventedIn((await library.current(id)).set));
    let told: Omit<Imported, 'set'> = { outcomes: [], notes: [] };
    const edition = await library.change(id, payer, (before, current) => {
      const { outcomes, notes, ...after } = withFile(before, proven);
      if (seen !== current && outcomes.some(({ status }) => status === 'replaced'))
        throw new Refusal('stale', 'The set has changed in another window, and this file would replace cards in it.');
      told = { outcomes, notes };
      return after;
    });
    return { set: viewOf(id, edition, true), ...told };
  });
  app.delete<OfSet>('/api/sets/:id', post, async (request, reply) => {
    const id = await ownedId(request);
    await library.delete(id);
    await quotas.release(id);
    return reply.code(NO_CONTENT).send();
  });
}
