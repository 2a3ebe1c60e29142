// Replacement effects that say how a permanent enters (CR 614.1c-d).
import type { Arrival, Replacement } from '../../../language/ability.ts';
import type { Condition } from '../../../language/axes.ts';
import type { EventPattern } from '../../../language/event.ts';
import { isRecord } from '../../../language/nodes.ts';
import { oneOf, optional, prefer } from '../../kit/choice.ts';
import { contains } from '../../kit/data.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { within } from '../../kit/scope.ts';
import { constant, say } from '../../kit/template.ts';
import { grants } from '../changes/body.ts';
import { condition } from '../conditions/condition.ts';
import { arrival } from '../effects/destination.ts';
import { opening } from '../effects/sequence.ts';
import { doers, group } from '../words/forward.ts';
import { costAction } from './cost.ts';

const ENTERS: EventPattern = { event: 'move', subject: 'this', to: 'battlefield' };

const manner: Phrase<Arrival> = oneOf<Arrival>(
  say`${prefer((said) => said.counters !== undefined, arrival)} and with ${grants(() => 'creature')}`.is(
    (said, gain) => ({
      ...said,
      change: { gain },
    }),
  ),
  arrival,
);

const proviso = optional(
  oneOf<Condition>(
    say`unless ${condition}`.is((not) => ({ not })),
    say`if ${condition}`.same(),
  ),
);

const thisOne = constant(doers, 'this');
const payment = prefer((said) => contains(said, (node) => isRecord(node) && 'paid' in node), condition);

export const entering: Phrase<Replacement> = oneOf<Replacement>(
  // CR 702.138c
  say`${thisOne} escapes ${manner}`.is((enters) => ({
    when: ENTERS,
    enters,
    if: { subject: 'this', matches: { paid: 'escape' } },
  })),
  say`if ${payment}, ${thisOne} enters [|the battlefield] ${manner}`.is((condition, enters) => ({
    when: ENTERS,
    enters,
    if: condition,
  })),
  say`${doers} enter<s> [|the battlefield] ${manner} ${proviso}`.is((subject, enters, condition) => ({
    when: { event: 'move', subject, to: 'battlefield' },
    enters,
    if: condition,
  })),
  say`you may have ${group} enter [|the battlefield] ${arrival}`.is((subject, enters) => ({
    when: { event: 'move', subject, to: 'battlefield' },
    enters,
    optional: true,
  })),
  say`as ${thisOne} enters [|the battlefield], you may ${opening('stop')} ${within({}, costAction, 'referents')} . if you don't, ${thisOne} enters [|the battlefield] ${arrival}`.is(
    (unless, enters) => ({ when: ENTERS, unless, enters }),
  ),
);
