import type { EventPattern } from '../../../language/event.ts';
import type { Step } from '../../../language/vocabulary.ts';
import { oneOf, only, prefer, unprinted } from '../../kit/choice.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { say, words } from '../../kit/template.ts';
import { stepName } from '../conditions/timing.ts';
import { whose } from '../nouns/place.ts';
import { aside } from '../words/agreement.ts';
import { object, possessive } from '../words/forward.ts';
import { besides } from './event-role.ts';

export const anyStep = oneOf<Step | undefined>(
  words('step', undefined),
  words('combat [|step]', 'begin_combat'),
  stepName,
);

const isNext = ({ mood }: { readonly mood: string }): boolean => mood === 'next';
const activePlayer = oneOf<EventPattern['player']>(
  words("[each opponent's|each other player's]", 'opponent'),
  aside(possessive),
);
const whoseStep: Phrase<EventPattern['player']> = oneOf<EventPattern['player']>(
  only(isNext, oneOf<EventPattern['player']>(words('the next', undefined), say`${whose} next`.same())),
  only(
    (context) => !isNext(context),
    oneOf<EventPattern['player']>(words("[each|each player's|the]", undefined), activePlayer),
  ),
);

export const beginning: Phrase<EventPattern> = oneOf<EventPattern>(
  words('at [|the] end of combat', { event: 'step', step: 'end_combat' }),
  words('at end of combat on your turn', { event: 'step', step: 'end_combat', player: 'you' }),
  // No turn has a second upkeep, so the next one to begin is the next turn's.
  only(isNext, unprinted(words("at the beginning of the next turn's upkeep", { event: 'step', step: 'upkeep' }))),
  only(
    (context) => !isNext(context),
    prefer<EventPattern>(
      ({ player }) => typeof player === 'object' && 'controller_of' in player,
      say`at the beginning of the ${stepName} of ${aside(object)}`.is((step, player) => ({
        event: 'step',
        step,
        player,
      })),
    ),
  ),
  only(
    (context) => !isNext(context),
    unprinted(
      words('at the beginning of each of your postcombat main phases', { event: 'step', step: 'main2', player: 'you' }),
    ),
  ),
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
