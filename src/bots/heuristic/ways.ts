// The ways in which the bot expects to be able to cast a card or pay for an ability (CR 601.2b).

import { memoised, type ObjectView, type Option } from '../../engine/index.ts';
import type { Cost, CostAction } from '../../language/ability.ts';
import type { CastingOption, Surcharge } from '../../language/keywords/meaning.ts';
import { keywordBehind } from '../../language/keywords.ts';
import { type ManaText, makeMana, OR_GENERIC, OR_LIFE } from '../../language/mana.ts';
import { PAYMENTS } from '../../language/vocabulary.ts';
import { facesOf, withFace } from './faces.ts';
import { costIn, helpAtHand, manaAtHand, shortfall } from './mana.ts';
import { holds, readingOf } from './reading.ts';
import { isLand, type Scene, spelledOut } from './scene.ts';

const MOST_KICKS = 4;

export interface Price {
  readonly mana: ManaText;
  readonly actions: readonly CostAction[];
}

export interface Way extends Price {
  /** The card with the face that is cast, and what has been paid for it. */
  readonly spell: ObjectView;
}

function paying(way: Way, { mana = '', actions = [] }: Cost, ability: CastingOption | Surcharge): Way {
  const name = keywordBehind(ability) ?? ability.kind;
  const isNoted = ability.kind === 'alternative_cost' || ability.optional;
  const paid = isNoted ? PAYMENTS.filter((payment) => payment === (name === 'multikicker' ? 'kicker' : name)) : [];
  return {
    spell: { ...way.spell, paid: [...way.spell.paid, ...paid] },
    mana: way.mana + mana,
    actions: [...way.actions, ...actions],
  };
}

function optionsOf({ abilities }: ObjectView): CastingOption[] {
  return spelledOut(abilities).filter((each) => each.kind === 'alternative_cost');
}

function faceFor(card: ObjectView, { face_down, transformed, becomes }: CastingOption): ObjectView {
  if (becomes !== undefined) {
    const { types, subtypes, gain = [] } = becomes;
    return {
      ...card,
      types: types?.set ?? card.types,
      subtypes: subtypes?.add ?? card.subtypes,
      abilities: [...card.abilities, ...gain],
    };
  }
  const face = face_down ?? (transformed && card.definition?.back);
  return face ? withFace(card, face) : card;
}

function alternativeWay(face: ObjectView, option: CastingOption): Way {
  const mana = (option.with_mana_cost && face.cost) || '{0}';
  return paying({ spell: faceFor(face, option), mana, actions: [] }, option.cost ?? {}, option);
}

/** A card in a graveyard is taken to be castable by its own text, if that allows it, and otherwise by some effect. */
function plainWays(scene: Scene, card: ObjectView): Way[] {
  const isAway = card.zone === 'exile' && card.definition?.layout === 'adventure';
  const faces = facesOf(card)
    .slice(0, isAway ? 1 : undefined)
    .filter((face) => !isLand(face) || optionsOf(face).length > 0);
  const alternatives = (from: CastingOption['from']): Way[] =>
    faces.flatMap((face) =>
      optionsOf(face)
        .filter(
          (option) =>
            option.from === from &&
            (!option.in_hand || card.zone === 'hand') &&
            holds(readingOf(scene, face), option.if),
        )
        .map((option) => alternativeWay(face, option)),
    );
  const buried = card.zone === 'graveyard' ? alternatives('graveyard') : [];
  if (buried.length > 0) return buried;
  const usual = faces.filter((face) => !isLand(face) && !face.keywords.includes('aftermath'));
  return [...usual.map((spell) => ({ spell, mana: spell.cost ?? '{0}', actions: [] })), ...alternatives(undefined)];
}

function withSurcharge(way: Way, surcharge: Surcharge): Way[] {
  const { cost, or = [], optional, repeats } = surcharge;
  const ways = [cost, ...or].map((price) => paying(way, price, surcharge));
  while (repeats && ways.length < MOST_KICKS) ways.push(paying(ways.at(-1) ?? way, cost, surcharge));
  return optional ? [way, ...ways] : ways;
}

function withSurcharges(way: Way): Way[] {
  return spelledOut(way.spell.abilities)
    .filter((each) => each.kind === 'additional_cost')
    .reduce((ways, surcharge) => ways.flatMap((each) => withSurcharge(each, surcharge)), [way]);
}

/** With none, one or more of its symbols paid in life or generic mana (CR 107.4e-f). */
export function spellings<P extends Price>(price: P): P[] {
  const { generic, x, pips } = costIn(price.mana);
  const index = pips.findIndex((pip) => pip & (OR_LIFE | OR_GENERIC));
  if (index < 0) return [price];
  const isLife = ((pips[index] ?? 0) & OR_LIFE) !== 0;
  const mana = makeMana({ generic: generic + (isLife ? 0 : 2), x, pips: pips.toSpliced(index, 1) });
  const actions: readonly CostAction[] = isLife ? [...price.actions, { do: 'lose_life', amount: 2 }] : price.actions;
  return [price, ...spellings({ ...price, mana, actions })];
}

export function isTimely(scene: Scene, { types, keywords }: ObjectView): boolean {
  return scene.isSorceryTime || types.includes('instant') || keywords.includes('flash');
}

/** The engine has offered the play, so if none seems affordable, the nearest is. */
export function affordable<P extends Price>(prices: readonly P[], sourcesFor: (price: P) => readonly number[]): P[] {
  if (prices.length <= 1) return [...prices];
  const lack = (price: P): number => shortfall(sourcesFor(price), [price.mana]);
  const least = Math.min(...prices.map(lack));
  return prices.filter((price) => lack(price) === least);
}

const hasOptions = memoised((abilities: ObjectView['abilities']): boolean =>
  spelledOut(abilities).some(({ kind }) => kind === 'alternative_cost' || kind === 'additional_cost'),
);

export function waysToCast(scene: Scene, card: ObjectView): Way[] {
  const isPlain = card.definition?.back === undefined && !hasOptions(card.abilities) && !isLand(card);
  if (isPlain)
    return affordable(spellings({ spell: card, mana: card.cost ?? '{0}', actions: [] }), () => [
      ...manaAtHand(scene),
      ...helpAtHand(scene, card),
    ]);
  const all = plainWays(scene, card);
  const timely = all.filter(({ spell }) => isTimely(scene, spell));
  const ways = (timely.length > 0 ? timely : all).flatMap(withSurcharges).flatMap(spellings);
  return affordable(ways, ({ spell }) => [...manaAtHand(scene), ...helpAtHand(scene, spell)]);
}

/** The way that a `method` question offers. */
export function wayOffered(card: ObjectView, { face, cost = {}, paid = [] }: Option): Way {
  const faces = facesOf(card);
  const altered = faces.flatMap((each) =>
    optionsOf(each)
      .filter((option) => option.face_down !== undefined || paid.some((payment) => payment === keywordBehind(option)))
      .map((option) => faceFor(each, option)),
  );
  const spell = [...altered, ...faces].find(({ name }) => name === face) ?? card;
  return { spell: { ...spell, paid }, mana: cost.mana ?? '{0}', actions: cost.actions ?? [] };
}
