// What follows "during": whose turn it is, and which step.
import type { Condition } from '../../../language/axes.ts';
import type { Step } from '../../../language/vocabulary.ts';
import { oneOf, table } from '../../kit/choice.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { say, words } from '../../kit/template.ts';

export const stepName: Phrase<Step> = table<Step>({
  untap: 'untap step',
  upkeep: '[upkeep|upkeep step]',
  draw: 'draw step',
  main1: '[first|precombat] main phase',
  begin_combat: 'beginning of combat step',
  declare_attackers: 'declare attackers step',
  declare_blockers: 'declare blockers step',
  first_strike_damage: 'first-strike damage step',
  combat_damage: 'combat damage step',
  end_combat: 'end of combat step',
  // Not "second": a turn can have several postcombat main phases, and steps are not counted (CR 505.1b).
  main2: 'postcombat main phase',
  end: 'end step',
  cleanup: 'cleanup step',
});

const BEFORE_BLOCKERS: readonly Step[] = ['begin_combat', 'declare_attackers'];
const COMBAT: readonly Step[] = [
  ...BEFORE_BLOCKERS,
  ...(['declare_blockers', 'first_strike_damage', 'combat_damage', 'end_combat'] as const),
];

const whose = table({ you: 'your', opponent: "[an opponent's|each opponent's]" });

export const turn: Phrase<Condition> = oneOf<Condition>(
  words('[your turn|each of your turns]', { turn: 'you' }),
  words("[an opponent's turn|each opponent's turn]", { turn: 'opponent' }),
  words('turns other than yours', { not: { turn: 'you' } }),
);

const part: Phrase<Condition> = oneOf<Condition>(
  words('combat', { step: COMBAT }),
  words('combat before blockers are declared', { step: BEFORE_BLOCKERS }),
  words('any [upkeep step|upkeep]', { step: 'upkeep' }),
  // With first strike there are two combat damage steps (CR 510.4).
  say`the ${table({ declare_attackers: 'declare attackers', declare_blockers: 'declare blockers', end_combat: 'end of combat' })} step`.is(
    (step) => ({ step }),
  ),
);

export const period: Phrase<Condition> = oneOf<Condition>(
  turn,
  part,
  say`${whose} ${stepName}`.is((turn, step) => ({ all_of: [{ turn }, { step }] })),
  say`${whose} main phase`.is((turn) => ({ all_of: [{ turn }, { step: ['main1', 'main2'] }] })),
  say`${part} on ${whose} turn`.is((steps, turn) => ({ all_of: [{ turn }, steps] })),
);

/** After "first" or "second". */
export const eachTurn: Phrase<Condition> = oneOf<Condition>(
  words('each of your turns', { turn: 'you' }),
  words("each opponent's turn", { turn: 'opponent' }),
  turn,
);
