// What a keyword does, since no card is shipped with reminder text.
import type { Ability, Keyword } from '../language/ability.ts';
import type { Face } from '../language/card.ts';
import type { Meaning } from '../language/keywords/meaning.ts';
import { isKeyword, keywordName, meaningsOf } from '../language/keywords.ts';
import type { KeywordName } from '../language/vocabulary.ts';
import { printAbility } from '../text/index.ts';
import { attempt } from './rules-text.ts';

export interface Gloss {
  readonly keyword: string;
  readonly text: string;
}

/** Every set has these. */
const FAMILIAR: ReadonlySet<KeywordName> = new Set([
  ...(['deathtouch', 'defender', 'double strike', 'enchant', 'equip', 'first strike', 'flash', 'flying'] as const),
  ...(['haste', 'hexproof', 'indestructible', 'lifelink', 'menace', 'reach', 'trample', 'vigilance'] as const),
]);

const FACE_DOWN = 'You may cast it face down for {3}, as a nameless 2/2 creature';
const TURNING_UP = 'Whenever you have priority, you may pay this cost to turn it face up';
const MUMMY = 'As a sorcery, pay this cost and exile it from your graveyard: create a token copy of it that is a';
const THEN_EXILED = 'It is then exiled as it leaves the stack.';

/** For the keywords that the engine reads directly, and those whose meaning prints badly or not at all. */
const WRITTEN: Readonly<Partial<Record<KeywordName, string>>> = {
  aftermath: `This half can be cast only from your graveyard. ${THEN_EXILED}`,
  ascend: "Once you control ten or more permanents, you have the city's blessing for the rest of the game.",
  bestow:
    'You may cast it for this cost as an Aura that enchants a creature. When it is not attached, it is a creature.',
  blitz:
    'You may cast it for this cost. It then has haste, draws you a card when it dies, and is sacrificed at the next end step.',
  buyback: 'If you also pay this cost, the card returns to your hand as it resolves.',
  cascade:
    'When you cast it, exile cards from the top of your library down to a cheaper nonland card, which you may cast for free. The rest go to the bottom at random.',
  changeling: 'It has every creature type, in every zone.',
  convoke: 'Each creature that you tap as you cast it pays for {1}, or for one mana of its own color.',
  crew: 'Tap other creatures of yours with at least this much power between them: it is an artifact creature until end of turn.',
  dash: 'You may cast it for this cost. It then has haste, and returns to your hand at the next end step.',
  delve: 'Each card that you exile from your graveyard as you cast it pays for {1}.',
  devoid: 'It is colorless, whatever its cost.',
  disguise: `${FACE_DOWN} with ward {2}. ${TURNING_UP}.`,
  disturb: 'You may cast its back face from your graveyard for this cost.',
  embalm: `${MUMMY} white Zombie with no mana cost.`,
  eternalize: `${MUMMY} 4/4 black Zombie with no mana cost.`,
  flashback: `You may cast it from your graveyard for this cost. ${THEN_EXILED}`,
  improvise: 'Each artifact that you tap as you cast it pays for {1}.',
  infect: 'Its damage gives creatures -1/-1 counters, and players poison counters. Ten poison counters lose the game.',
  'jump-start': `You may cast it from your graveyard if you also discard a card. ${THEN_EXILED}`,
  megamorph: `${FACE_DOWN}. ${TURNING_UP} with a +1/+1 counter.`,
  morph: `${FACE_DOWN}. ${TURNING_UP}.`,
  multikicker: 'You may also pay this cost, any number of times, as you cast it.',
  partner: 'Two cards with partner can be your commanders together.',
  plot: 'As a sorcery, you may pay this cost to exile it from your hand. On a later turn you may cast it for free, as a sorcery.',
  protection: 'Nothing of that kind can target it, block it, damage it or be attached to it.',
  rebound:
    'If it was cast from your hand, it is exiled as it resolves, and you may cast it for free in your next upkeep.',
  saddle:
    'As a sorcery, tap other creatures of yours with at least this much power between them: it is saddled until end of turn.',
  'split second': 'While it is on the stack, nobody can cast a spell or activate an ability, except a mana ability.',
  toxic: 'A player to whom it deals combat damage also gets this many poison counters. Ten lose the game.',
  unearth:
    'As a sorcery, pay this cost to return it from your graveyard with haste. It is exiled at the next end step, or if it would leave the battlefield.',
  warp: 'You may cast it from your hand for this cost. It is then exiled at the next end step, and can be cast from exile on a later turn.',
  wither: 'Its damage gives creatures -1/-1 counters.',
};

function said({ stands_for: _, ...meaning }: Meaning, bearer: Face): string | null {
  return meaning.kind === 'epilogue' ? null : attempt(() => printAbility(meaning, bearer));
}

/** Null unless all of its meaning can be printed. */
export function explanationOf(keyword: Keyword, bearer: Face): string | null {
  const written = WRITTEN[keywordName(keyword)];
  if (written !== undefined) return written;
  const parts = meaningsOf(keyword).map((meaning) => said(meaning, bearer));
  return parts.length === 0 || parts.includes(null) ? null : parts.join(' ');
}

export function isUnfamiliar(ability: Ability): ability is Keyword {
  return isKeyword(ability) && !FAMILIAR.has(keywordName(ability));
}
