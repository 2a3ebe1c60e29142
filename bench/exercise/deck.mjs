// A deck round one card: the lands that pay for it, and cheap cards of the kinds that it speaks of.
import { MANA_LETTERS, manaColors, manaLetters, manaValue, parseMana } from '../../dist/language/mana.js';
import { BASIC_LAND_TYPES } from '../../dist/language/subtypes.js';
import { COLORS } from '../../dist/language/vocabulary.js';

const COPIES = 10;
const LANDS = 26;
const COMPANY = 24;
const DEAREST_COMPANY = 3;
const MOST_COLORS = 3;
/** What almost any card may want to target, sacrifice or find in a graveyard. */
const STAPLES = ['creature', 'creature', 'creature', 'artifact', 'enchantment', 'instant', 'sorcery'];

const letterOf = (color) => MANA_LETTERS[COLORS.indexOf(color)];
const lettersOf = ({ cost }) => (cost === undefined ? [] : manaLetters(manaColors(parseMana(cost))));

function traitsOf(card) {
  const { supertypes = [], types, subtypes = [], abilities = [] } = card;
  const colors = COLORS.filter((color) => lettersOf(card).includes(letterOf(color)));
  const named = [card.name, ...(colors.length > 1 ? ['multicolored'] : [])];
  const morphs = abilities.some((each) => each.kind === 'morph') ? ['face_down'] : [];
  return [
    ...named,
    ...morphs,
    ...supertypes,
    ...types,
    ...subtypes,
    ...colors,
    ...abilities.filter((each) => typeof each === 'string'),
  ];
}

function stringsIn(value) {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || value === null) return [];
  return [...(value.face_down === true ? ['face_down'] : []), ...Object.values(value).flatMap(stringsIn)];
}

/** `pool` gives the company, which `isPlain` keeps cheap and of one colour. The result makes a deck from a card and dice. */
export function deckBuilder(pool, catalog, isPlain) {
  const withTrait = new Map();
  const colorOf = new Map(pool.map((card) => [card, lettersOf(card)[0]]));
  for (const card of pool) {
    const isCheap = card.cost !== undefined && manaValue(parseMana(card.cost)) <= DEAREST_COMPANY;
    if (isPlain && (!(isCheap || card.types.includes('land')) || lettersOf(card).length > 1)) continue;
    for (const trait of traitsOf(card)) {
      if (!withTrait.has(trait)) withTrait.set(trait, []);
      withTrait.get(trait).push(card);
    }
  }
  const colorless = withTrait.get('land').filter(({ abilities }) => stringsIn(abilities).includes('{C}'));

  const known = new Map();
  /** Those with the trait that the colours can cast, if there are any. */
  function candidates(trait, letters) {
    const key = [trait, ...[...letters].sort()].join();
    if (!known.has(key)) {
      const fitting = withTrait
        .get(trait)
        .filter((card) => colorOf.get(card) === undefined || letters.has(colorOf.get(card)));
      known.set(key, fitting.length > 0 ? fitting : withTrait.get(trait));
    }
    return known.get(key);
  }

  return (card, dice) => {
    const words = stringsIn([card.abilities, card.back?.abilities]);
    const symbols = stringsIn(card).filter((word) => word.startsWith('{'));
    const isNeeded = (color) =>
      symbols.some((mana) => mana.includes(letterOf(color))) || words.includes(BASIC_LAND_TYPES[color]);
    const letters = new Set(COLORS.filter(isNeeded).map(letterOf));
    const wanted = [...new Set(words)].filter((word) => withTrait.has(word));
    const company = Array.from({ length: COMPANY }, (_, index) => {
      const chosen = dice.pick(candidates((index % 2 === 0 && dice.pick(wanted)) || dice.pick(STAPLES), letters));
      if (letters.size < MOST_COLORS) for (const letter of lettersOf(chosen)) letters.add(letter);
      return chosen;
    });
    const colors = COLORS.filter((color) => letters.has(letterOf(color)));
    const lands = (colors.length > 0 ? colors : [dice.pick(COLORS)]).map((color) =>
      catalog.get(BASIC_LAND_TYPES[color]),
    );
    if (symbols.some((mana) => mana.includes('{C}')) && colorless.length > 0) lands.push(dice.pick(colorless));
    const manaBase = Array.from({ length: LANDS }, (_, index) => lands[index % lands.length]);
    return [...Array.from({ length: COPIES }, () => card), ...company, ...manaBase];
  };
}
