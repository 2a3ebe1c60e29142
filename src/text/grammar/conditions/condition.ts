import type { Condition } from '../../../language/axes.ts';
import type { OneOrMore, Step } from '../../../language/vocabulary.ts';
import { fadeThis } from '../../discourse.ts';
import { oneOf, recursive } from '../../kit/choice.ts';
import { and, list, oneOrMore, or, several } from '../../kit/list.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { after } from '../../kit/scope.ts';
import { say, words } from '../../kit/template.ts';
import { ownSpell } from '../amounts/unit.ts';
import { aside } from '../words/agreement.ts';
import { anyCondition } from '../words/noun-forward.ts';
import { ofObjects } from './state.ts';
import { tally } from './tally.ts';
import { stepName } from './timing.ts';

const steps = oneOf<OneOrMore<Step>>(words('main phase', ['main1', 'main2']), oneOrMore(list(stepName, or)));

const ofTime: Phrase<Condition> = oneOf<Condition>(
  words("it's your turn", { turn: 'you' }),
  words("it's an opponent's turn", { turn: 'opponent' }),
  words("[it's not|it isn't] your turn", { not: { turn: 'you' } }),
  words("it's your first, second, or third turn of the game", {
    all_of: [{ turn: 'you' }, { amount: { of: 'turns_begun', subject: 'you' }, is: { max: 3 } }],
  }),
  say`it's the ${steps}`.is((step) => ({ step })),
  say`it's your ${steps}`.is((step) => ({ all_of: [{ turn: 'you' }, { step }] })),
  // A spell resolves in the step in which it was cast.
  say`you cast ${ownSpell} during your ${steps}`.is((subject, step) => ({
    all_of: [{ subject, matches: { history: 'was_cast' } }, { turn: 'you' }, { step }],
  })),
);

const simple: Phrase<Condition> = oneOf<Condition>(ofTime, ofObjects, after(tally, fadeThis));

// "Both" and "either" keep nested lists apart.
const member: Phrase<Condition> = recursive((inner) =>
  oneOf<Condition>(
    simple,
    say`both ${list(inner, and)}`.is((all_of) => ({ all_of })),
    say`either ${list(inner, or)}`.is((any_of) => ({ any_of })),
    say`it's not true that ${inner}`.is((not) => ({ not })),
  ),
);

export const condition: Phrase<Condition> = aside(
  oneOf<Condition>(
    say`${several(member, and)}`.is((all_of) => ({ all_of })),
    say`${several(member, or)}`.is((any_of) => ({ any_of })),
    member,
  ),
);

anyCondition.define(condition);
