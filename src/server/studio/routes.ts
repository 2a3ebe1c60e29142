import { readFile } from 'node:fs/promises';
import type { FastifyInstance } from 'fastify';
import type { Catalog } from '../../catalog/catalog.ts';
import { packagePath } from '../../catalog/package-files.ts';
import { CARD_LIMITS } from '../../language/limits.ts';
import { type StudioRemark, type StudioReview, studioRequestSchema } from '../../protocol/wire/studio.ts';
import type { House } from '../house.ts';
import { parsed } from '../http/parsed.ts';
import { perMinute } from '../http/per-minute.ts';
import { openStudioThread } from './thread.ts';

/** A definition, and room for its escapes. */
const BODY_BYTES = 2 * CARD_LIMITS.fileBytes;

function nameHints({ card }: StudioReview, catalog: Catalog): StudioRemark[] {
  if (card === null || catalog.find(card.name) === undefined) return [];
  const hint = 'Give yours another, so that players can tell them apart.';
  return [{ violation: null, face: 0, field: 'name', message: 'An existing card has this name.', hint, fixes: [] }];
}

export function addStudioRoutes(app: FastifyInstance, house: House): void {
  const { catalog, limits } = house;
  const thread = openStudioThread(house);
  app.addHook('onClose', () => thread.close());

  const options = { ...perMinute(limits.studioReviewsPerMinute), bodyLimit: BODY_BYTES };
  app.post('/api/studio/review', options, async ({ body, socket }): Promise<StudioReview> => {
    const review = await thread.review(parsed(studioRequestSchema, body), () => !socket.destroyed);
    return { ...review, remarks: [...review.remarks, ...nameHints(review, catalog)] };
  });
  app.get('/api/studio/schema', perMinute(limits.postsPerMinute), async (_, reply) => {
    return reply.type('application/json').send(await readFile(packagePath('cards/card.schema.json')));
  });
}
