import { COST_VERBS, type Cost, type CostAction, type Effect } from '../../../language/ability.ts';
import { convert, oneOf, readAs } from '../../kit/choice.ts';
import { merge, singleFields } from '../../kit/data.ts';
import { and, between, list, series, several } from '../../kit/list.ts';
import { WORDLESS } from '../../kit/openers.ts';
import type { Phrase, Wording } from '../../kit/phrase.ts';
import { say, silent, words } from '../../kit/template.ts';
import { CAPITAL } from '../../kit/words.ts';
import { payment } from '../effects/clause.ts';
import { opening } from '../effects/sequence.ts';
import { aside } from '../words/agreement.ts';
import { object } from '../words/forward.ts';
import { digits, mana } from '../words/lexicon.ts';

export const capital: Wording = silent({
  openers: WORDLESS,
  print: (_, context) => ({ words: [CAPITAL], context }),
  read: (_, end, context) => [{ value: undefined, end, context }],
});

function isCostAction(said: Effect): said is CostAction {
  return COST_VERBS.some((verb) => verb === said.do);
}

export const costAction = convert<Effect, CostAction>(payment, {
  read: (said) => (isCostAction(said) ? said : undefined),
  print: (said) => said,
});
const action: Phrase<Cost> = say`${opening('stop')} ${costAction}`.is((single) => ({ actions: [single] }));

const loyalty: Phrase<number> = oneOf(
  words('0', 0),
  say`+ ${digits}`.same(),
  convert<number, number>(say`− ${digits}`.same(), { read: (loss) => -loss, print: (change) => -change }),
);

const symbol: Phrase<Cost> = oneOf<Cost>(
  say`${mana}`.is((mana) => ({ mana })),
  words('{T}', { tap: true }),
  say`${loyalty}`.is((loyalty) => ({ loyalty })),
);

function costOf(parts: Phrase<readonly Cost[]>): Phrase<Cost> {
  return convert<readonly Cost[], Cost>(parts, {
    read: (all) => merge(all, (field, a, b) => (field === 'actions' ? [a, b].flat() : undefined)),
    print: (whole) =>
      singleFields(whole, ['mana', 'tap', 'loyalty']).flatMap(
        (part) => part.actions?.map((one) => ({ actions: [one] })) ?? [part],
      ),
  });
}

/** "Sacrifice a Swamp and a Forest". */
const sacrifices: Phrase<Cost> = readAs(say`sacrifice ${several(aside(object), and)}`.same(), (subjects) => ({
  actions: subjects.map((subject): CostAction => ({ do: 'sacrifice', subject })),
}));

/** Before a colon: "{2}, {T}, Sacrifice this artifact". */
export const cost: Phrase<Cost> = costOf(
  series(oneOf(symbol, say`${capital} ${action}`.same(), sacrifices), between(',|and')),
);

/** In a sentence: "pay {2} and sacrifice a creature". */
export const spokenCost: Phrase<Cost> = costOf(list(oneOf(say`pay ${symbol}`.same(), action)));
