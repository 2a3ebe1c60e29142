// CR 111.10: the tokens that a name alone defines.
import type { ActivatedAbility, Cost, CostAction, Effect, Token } from './ability.ts';
import { grow, SACRIFICE_THIS } from './keywords/meaning.ts';
import type { TokenName } from './vocabulary.ts';

const DISCARD: CostAction = { do: 'discard', subject: { choose: { type: 'any', zone: 'hand' } } };
const DRAW: Effect = { do: 'draw', amount: 1 };
const ANY_MANA: Effect = { do: 'add_mana', mana: 'any_color' };
const SPENT: Cost = { tap: true, actions: [SACRIFICE_THIS] };
const SLOWLY = { timing: 'sorcery' } as const;

function artifact(
  name: TokenName,
  cost: Cost,
  effects: readonly Effect[],
  more: Pick<ActivatedAbility, 'timing'> = {},
): Token {
  return { types: ['artifact'], subtypes: [name], abilities: [{ kind: 'activated', cost, effects, ...more }] };
}

const PREDEFINED: Readonly<Record<TokenName, Token>> = {
  Blood: artifact('Blood', { mana: '{1}', tap: true, actions: [DISCARD, SACRIFICE_THIS] }, [DRAW]),
  Clue: artifact('Clue', { mana: '{2}', actions: [SACRIFICE_THIS] }, [DRAW]),
  Food: artifact('Food', { mana: '{2}', ...SPENT }, [{ do: 'gain_life', amount: 3 }]),
  Gold: artifact('Gold', { actions: [SACRIFICE_THIS] }, [ANY_MANA]),
  Junk: artifact(
    'Junk',
    SPENT,
    [
      { do: 'move', subject: { top: 1 }, to: 'exile', as: 'exiled' },
      { do: 'modify', subject: { ref: 'exiled' }, change: { rules: [{ rule: 'may_play' }] }, until: 'end_of_turn' },
    ],
    SLOWLY,
  ),
  Lander: artifact('Lander', { mana: '{2}', ...SPENT }, [
    { do: 'search', for: { type: 'land', supertype: 'basic' }, as: 'found' },
    { do: 'move', subject: { ref: 'found' }, to: 'battlefield', enters: { tapped: true } },
    { do: 'shuffle' },
  ]),
  Map: artifact(
    'Map',
    { mana: '{1}', ...SPENT },
    [{ do: 'explore', subject: { target: { type: 'creature', controller: 'you' } } }],
    SLOWLY,
  ),
  Mutagen: artifact('Mutagen', { mana: '{1}', ...SPENT }, [grow({ target: { type: 'creature' } })], SLOWLY),
  Powerstone: artifact('Powerstone', { tap: true }, [
    { do: 'add_mana', mana: '{C}', not_for: { type: 'any', zone: 'stack', not: { type: 'artifact' } } },
  ]),
  Treasure: artifact('Treasure', SPENT, [ANY_MANA]),
};

export function tokenOf(token: Token | TokenName): Token {
  return typeof token === 'string' ? PREDEFINED[token] : token;
}
