import { type Division, defaultShares } from '../../engine/index.ts';
import { bestFirst, sumOf } from './ranking.ts';
import type { Scene } from './scene.ts';
import { permanentWorth } from './worth.ts';

/** Kills the best creatures that it can. What is left goes to a player if it may, and otherwise to the best survivor. */
export function chooseShares(scene: Scene, division: Division): number[] {
  const { amount, recipients, trample, deathtouch } = division;
  const claims = recipients.map(({ entity, min, lethal }) => {
    const object = scene.object(entity);
    const needed = lethal || Math.max(0, (object?.toughness ?? 0) - (object?.damage ?? 0));
    const worth = object === undefined ? 0 : -scene.side(object.controller) * permanentWorth(scene, object);
    return { share: min, needed: deathtouch ? Math.min(1, needed) : needed, worth };
  });
  if (trample && sumOf(claims.slice(0, -1), ({ needed }) => needed) <= amount) return defaultShares(division);
  const inOrder = bestFirst(trample ? claims.slice(0, -1) : claims, ({ worth }) => worth);
  let left = amount - sumOf(claims, ({ share }) => share);
  for (const claim of inOrder) {
    const lacking = claim.needed - claim.share;
    if (claim.worth <= 0 || lacking <= 0 || lacking > left) continue;
    claim.share += lacking;
    left -= lacking;
  }
  const last = inOrder.find(({ worth }) => worth === 0) ?? inOrder[0];
  if (last !== undefined) last.share += left;
  return claims.map(({ share }) => share);
}
