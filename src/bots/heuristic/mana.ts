import { memoised, type ObjectView } from '../../engine/index.ts';
import type { ActivatedAbility, ManaProduction } from '../../language/ability.ts';
import { ANY_COLOR, type ManaCost, type ManaText, manaBit, parseMana } from '../../language/mana.ts';
import { COLORS, listOf } from '../../language/vocabulary.ts';
import { bestOf, sumOf } from './ranking.ts';
import { isLand, type Scene } from './scene.ts';

function typesOf({ mana }: ManaProduction): number {
  return listOf(mana)
    .flatMap((text) => (text.startsWith('{') ? parseMana(text).pips : [ANY_COLOR]))
    .reduce((mask, pip) => mask | pip, 0);
}

const madeBy = memoised(({ effects = [] }: ActivatedAbility): number =>
  effects.reduce((mask, effect) => (effect.do === 'add_mana' ? mask | typesOf(effect) : mask), 0),
);

/** The types of mana that it can make, as a mask; 0 for none. */
export function manaFrom({ activated }: ObjectView): number {
  return activated.reduce((mask, ability) => mask | madeBy(ability), 0);
}

/** One mask for each mana that the bot could spend now. */
export const manaAtHand = memoised((scene: Scene): readonly number[] => {
  const isReady = ({ tapped, sick, power, keywords }: ObjectView): boolean =>
    !tapped && (power === null || !sick || keywords.includes('haste'));
  const pool = scene.view.players[scene.me]?.pool ?? [];
  return [...scene.controlledBy(scene.me).filter(isReady).map(manaFrom), ...pool.map(manaBit)].filter(Boolean);
});

const MOST_REMEMBERED = 10_000;
const parsedCosts = new Map<ManaText, ManaCost>();

/** `parseMana`, for costs that are read over and over. */
export function costIn(text: ManaText): ManaCost {
  let cost = parsedCosts.get(text);
  if (cost === undefined) {
    if (parsedCosts.size >= MOST_REMEMBERED) parsedCosts.clear();
    cost = parseMana(text);
    parsedCosts.set(text, cost);
  }
  return cost;
}

/** Its colours, as a mask of the mana that it could stand in for. */
export function colorsOf({ colors }: ObjectView): number {
  return sumOf(colors, (color) => 1 << COLORS.indexOf(color));
}

/** What convoke, improvise and delve would let stand in for mana. */
export function helpAtHand(scene: Scene, { id, keywords }: ObjectView): number[] {
  if (keywords.length === 0) return [];
  const helps = (each: ObjectView): boolean =>
    (keywords.includes('convoke') && each.power !== null) ||
    (keywords.includes('improvise') && each.types.includes('artifact'));
  const tapped = scene.controlledBy(scene.me).filter((each) => !each.tapped && helps(each) && manaFrom(each) === 0);
  const buried = keywords.includes('delve')
    ? (scene.view.players[scene.me]?.graveyard ?? []).filter((each) => each !== id)
    : [];
  return [...tapped.map(colorsOf), ...buried.map(() => 0)];
}

function choices(mask: number): number {
  return mask === 0 ? 0 : 1 + choices(mask & (mask - 1));
}

/** How many mana the sources lack to pay all these costs, with X as zero. Each pip takes the least flexible source. */
export function shortfall(sources: readonly number[], costs: readonly ManaText[]): number {
  const left = sources.slice();
  let lacking = 0;
  let generic = 0;
  for (const text of costs) {
    const cost = costIn(text);
    generic += cost.generic;
    for (const pip of cost.pips) {
      let best = -1;
      let fewest = Infinity;
      for (let index = 0; index < left.length && fewest > 1; index++) {
        const mask = left[index] ?? 0;
        if ((mask & pip) === 0 || choices(mask) >= fewest) continue;
        best = index;
        fewest = choices(mask);
      }
      if (best < 0) lacking++;
      else {
        left[best] = 0;
        generic++;
      }
    }
  }
  return lacking + Math.max(0, generic - left.length);
}

function entersTapped({ abilities }: ObjectView): boolean {
  return abilities.some((each) => typeof each !== 'string' && each.kind === 'replacement' && each.enters?.tapped);
}

/** How much nearer a land brings the hand to being cast, the cheap spells above all. */
export function landFit(scene: Scene, land: ObjectView, others: readonly ObjectView[]): number {
  const sources = [...others, land].map(manaFrom).filter(Boolean);
  const spells = scene.hand.filter((card) => !isLand(card));
  const lack = sumOf(spells, ({ cost, manaValue }) => {
    const { pips } = costIn(cost ?? '{0}');
    const colourless = Math.max(0, manaValue - sources.length);
    const unmet = pips.filter((pip) => !sources.some((mask) => mask & pip)).length;
    return (shortfall(sources, listOf(cost ?? undefined)) - colourless + unmet) / (1 + colourless);
  });
  return 0.01 * choices(sources.reduce((all, mask) => all | mask, 0)) - lack;
}

/** One more mana now would let the bot cast a dearer spell. */
export function wouldUse(scene: Scene, land: ObjectView): boolean {
  const ready = manaAtHand(scene);
  const more = [...ready, manaFrom(land)];
  return scene.hand.some(({ cost }) => cost !== null && shortfall(ready, [cost]) > 0 && shortfall(more, [cost]) === 0);
}

/** The land that lets the dearest spell be cast now; failing that one that enters tapped; then the best colours. */
export function bestLand(scene: Scene, lands: readonly ObjectView[]): ObjectView | undefined {
  if (lands.every(({ name }) => name === lands[0]?.name)) return lands[0];
  const ready = manaAtHand(scene);
  return bestOf(lands, (land) => {
    const sources = entersTapped(land) ? ready : [...ready, manaFrom(land)];
    const castable = scene.hand.filter(({ cost }) => cost !== null && shortfall(sources, [cost]) === 0);
    const spent = Math.max(0, ...castable.map(({ manaValue }) => manaValue));
    return 10 * spent + (entersTapped(land) ? 3 : 0) + landFit(scene, land, scene.controlledBy(scene.me));
  });
}
