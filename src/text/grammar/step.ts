import type { EventPattern } from '../../language/event.ts';
import type { Step } from '../../language/vocabulary.ts';
import { oneOf, only, table } from '../kit/choice.ts';
import type { Phrase } from '../kit/phrase.ts';
import { say, words } from '../kit/template.ts';
import { aside } from './agreement.ts';
import { besides } from './event-role.ts';
import { possessive } from './forward.ts';
import { whose } from './place.ts';

const stepName: Phrase<Step> = table<Step>({
  untap: 'untap step',
  upkeep: 'upkeep',
  draw: 'draw step',
  main1: '[first|precombat] main phase',
  begin_combat: 'combat',
  declare_attackers: 'declare attackers step',
  declare_blockers: 'declare blockers step',
  first_strike_damage: 'first-strike damage step',
  combat_damage: 'combat damage step',
  end_combat: 'end of combat step',
  main2: '[second|postcombat] main phase',
  end: 'end step',
  cleanup: 'cleanup step',
});
export const anyStep = oneOf<Step | undefined>(words('step', undefined), stepName);

const isNext = ({ mood }: { readonly mood: string }): boolean => mood === 'next';
const activePlayer = oneOf<EventPattern['player']>(words("each opponent's", 'opponent'), aside(possessive));
const whoseStep: Phrase<EventPattern['player']> = oneOf<EventPattern['player']>(
  only(isNext, oneOf<EventPattern['player']>(words('the next', undefined), say`${whose} next`.same())),
  only(
    (context) => !isNext(context),
    oneOf<EventPattern['player']>(words("[each|each player's|the]", undefined), activePlayer),
  ),
);

export const beginning: Phrase<EventPattern> = oneOf<EventPattern>(
  only(
    (context) => !isNext(context),
    say`at the beginning of combat on ${activePlayer} turn`.is((player) => ({
      event: 'step',
      step: 'begin_combat',
      player,
    })),
  ),
  say`at the beginning of ${whoseStep} ${anyStep} ${besides}`.is((player, step, more) => ({
    event: 'step',
    step,
    player,
    ...more,
  })),
);
