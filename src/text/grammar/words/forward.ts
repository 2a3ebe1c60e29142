// The phrases through which the grammar is recursive. Each is defined in its own family's file.
import type { Ability, Cost, Effect } from '../../../language/ability.ts';
import type { Amount, Filter, Subject } from '../../../language/axes.ts';
import { forward } from '../../kit/choice.ts';

/** An amount as a noun phrase: "the number of creatures you control". */
export const value = forward<Amount>();
/** A filter without its determiner, in the context's number: "creature you control". */
export const noun = forward<Filter>();
/** A subject after a verb, where a class is "all creatures". */
export const object = forward<Subject>();
/** A subject after a preposition, where a class is "creatures". */
export const group = forward<Subject>();
/** A subject before a verb, which then agrees with it. A class is "creatures", but "each opponent". */
export const doer = forward<Subject>();
/** Like `doer`, where a class is taken together: "your opponents". */
export const doers = forward<Subject>();
/** Like `doer`, where a class is any one of its members: "a creature". */
export const someDoer = forward<Subject>();
/** Like `object`, where a class is any one of its members. */
export const something = forward<Subject>();
export const possessive = forward<Subject>();
/** Any one effect, simple or compound. */
export const effect = forward<Effect>();
export const keyword = forward<Ability>();
export const ability = forward<Ability>();
/** Effects in one sentence, within a simple effect. */
export const consequence = forward<readonly Effect[]>();
/** A cost as it stands before a colon, within a simple effect. */
export const price = forward<Cost>();
/** Words that stand for several effects in a row. They are only read. */
export const run = forward<readonly Effect[]>();
