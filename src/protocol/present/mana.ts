import type { Ability, Effect } from '../../language/ability.ts';
import { MANA_LETTERS } from '../../language/mana.ts';
import { BASIC_LAND_TYPES } from '../../language/subtypes.ts';
import { targetsOf } from '../../language/targets.ts';
import { COLORS, listOf } from '../../language/vocabulary.ts';

function symbolsAdded(effect: Effect): string {
  if (effect.do === 'add_mana') return /^(any|chosen)_/.test(`${effect.mana}`) ? 'WUBRG' : listOf(effect.mana).join('');
  const inner = [
    ...('effects' in effect ? listOf(effect.effects) : []),
    ...('otherwise' in effect ? listOf(effect.otherwise) : []),
  ];
  return inner.map(symbolsAdded).join('');
}

/** Empty for what is not a mana ability (CR 605.1a). */
function symbolsOf(ability: Ability): string {
  if (typeof ability === 'string' || ability.kind !== 'activated' || ability.cost.loyalty !== undefined) return '';
  const effects = ability.effects ?? ability.modes?.flat() ?? [];
  const symbols = effects.map(symbolsAdded).join('');
  return symbols !== '' && targetsOf(effects).length === 0 ? symbols : '';
}

export function isManaAbility(ability: Ability): boolean {
  return symbolsOf(ability) !== '';
}

export function manaProduced(abilities: readonly Ability[], subtypes: readonly string[] = []): string[] {
  const intrinsic = COLORS.map((color, index) =>
    subtypes.includes(BASIC_LAND_TYPES[color]) ? MANA_LETTERS[index] : '',
  );
  const symbols = [...intrinsic, ...abilities.map(symbolsOf)].join('');
  return MANA_LETTERS.filter((letter) => symbols.includes(letter));
}
