// The phrases through which nouns, amounts and conditions are recursive.
import type { Condition } from '../../../language/axes.ts';
import type { EventPattern } from '../../../language/event.ts';
import { forward } from '../../kit/choice.ts';

/** What is so of the player who is `each`, without a subject: "controls an artifact". */
export const playerFact = forward<Condition>();
export const anyCondition = forward<Condition>();
/** An event as a clause in the present tense. */
export const anyEvent = forward<EventPattern>();
