import type { Offer } from '../../../protocol/wire/decision.ts';
import type { Choice, Chooser, DecisionOf } from './choice.ts';

export function offersOn({ offers }: DecisionOf<'priority'>, id: number | null): Offer[] {
  return offers.filter(({ object }) => object === id);
}

/** One click plays a card or taps a land. Any other ability, or an unusual way to cast, is named first, since a slip there costs something. */
export function priorityChoice(decision: DecisionOf<'priority'>, { view, change, answer }: Chooser): Choice {
  const marks = new Map<number, 'playable' | 'usable'>();
  for (const { object, isManaAbility } of decision.offers) {
    if (marks.get(object) !== 'playable') marks.set(object, isManaAbility ? 'usable' : 'playable');
  }
  return {
    prompt: decision.prompt,
    markOf: (id) => marks.get(id) ?? null,
    press: ([id = -1]) => {
      const [offer, ...others] = offersOn(decision, id);
      const isPlain =
        offer?.answer.kind !== 'activate' || (offer.isManaAbility && view.objects[id]?.types.includes('land'));
      if (offer !== undefined && others.length === 0 && isPlain && !offer.isUnusual) answer(offer.answer);
      else change({ focus: id });
    },
    primary: { label: decision.passLabel, run: () => answer({ kind: 'pass' }) },
    others: [],
    arrows: [],
  };
}
