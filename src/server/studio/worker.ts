import { presentCard } from '../../protocol/present/face.ts';
import type { StudioRequest, StudioReview } from '../../protocol/wire/studio.ts';
import { formatJson } from '../../studio/format-json.ts';
import { reviewJson } from '../../studio/review-json.ts';
import { reviewTyped } from '../../studio/review-typed.ts';

export default function review({ card }: StudioRequest): StudioReview {
  const { sketch, ...said } = typeof card === 'string' ? reviewJson(card) : reviewTyped(card);
  return { ...said, card: sketch && presentCard(sketch, []), json: sketch && formatJson(sketch) };
}
