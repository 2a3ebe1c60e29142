import { presentCard } from '../../protocol/present/face.ts';
import type { StudioRequest, StudioReview } from '../../protocol/wire/studio.ts';
import { formatJson } from '../../studio/format-json.ts';
import { reviewJson } from '../../studio/review-json.ts';
import { reviewTyped } from '../../studio/review-typed.ts';
import { prepareBundledPhrasebook } from '../../studio/suggest/phrasebook.ts';
import { reviewWithSuggestions } from '../../studio/suggestions.ts';

void prepareBundledPhrasebook();

export default function review({ card, suggest }: StudioRequest): StudioReview {
  const { sketch, ...said } =
    typeof card === 'string' ? reviewJson(card) : (suggest ? reviewWithSuggestions : reviewTyped)(card);
  return { ...said, card: sketch && presentCard(sketch, []), json: sketch && formatJson(sketch) };
}
