import type { Ability } from '../../language/ability.ts';
import { MANA_LETTERS } from '../../language/mana.ts';
import { productionsOf } from '../../language/mana-abilities.ts';
import { BASIC_LAND_TYPES } from '../../language/subtypes.ts';
import { COLORS, listOf } from '../../language/vocabulary.ts';

function symbolsOf(ability: Ability): string {
  if (typeof ability === 'string' || ability.kind !== 'activated') return '';
  return productionsOf(ability)
    .flatMap(({ mana }) => listOf(mana))
    .map((mana) => (/^(any|chosen)_/.test(mana) ? 'WUBRG' : mana))
    .join('');
}

export function manaProduced(abilities: readonly Ability[], subtypes: readonly string[] = []): string[] {
  const intrinsic = COLORS.map((color, index) =>
    subtypes.includes(BASIC_LAND_TYPES[color]) ? MANA_LETTERS[index] : '',
  );
  const symbols = [...intrinsic, ...abilities.map(symbolsOf)].join('');
  return MANA_LETTERS.filter((letter) => symbols.includes(letter));
}
