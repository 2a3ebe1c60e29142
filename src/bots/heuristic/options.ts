// The bot's answers about things that are not objects: modes, words, X and orders.

import type { NumberDecision, ObjectView, Option, OptionDecision, OrderDecision } from '../../engine/index.ts';
import { parseMana } from '../../language/mana.ts';
import { hasField, wordsIn } from '../../language/nodes.ts';
import { aim } from './aim.ts';
import { appraise, gainOfOption } from './appraisal.ts';
import { purposesOf } from './asker.ts';
import { bestWay } from './budget.ts';
import { readingFor } from './casting.ts';
import { gainOfDoing } from './choices.ts';
import { landFacesOf } from './faces.ts';
import { keepingWorth } from './hand.ts';
import { bestLand } from './mana.ts';
import { bestFirst, bestOf, sumOf, worthPicking } from './ranking.ts';
import { readingOf, readingOfSource } from './reading.ts';
import type { Scene } from './scene.ts';
import { wayOffered } from './ways.ts';

const MOST_VALUES_WEIGHED = 20;

function pipsIn({ cost }: ObjectView): readonly number[] {
  return parseMana(cost ?? '{0}').pips;
}

function bestMethod(scene: Scene, card: ObjectView, options: readonly Option[]): Option | undefined {
  if (options.every(({ face }) => face !== undefined))
    return bestWay(
      scene,
      card,
      options.map((option) => ({ ...wayOffered(card, option), option })),
    )?.option;
  // An ability's ways differ only in what stands in for coloured mana.
  if (options.every(({ cost }) => cost !== undefined))
    return bestOf(options, ({ cost }) => appraise(readingOf(scene, card), cost?.actions ?? []));
  const land = bestLand(scene, landFacesOf(card));
  return options.find(({ value }) => land !== undefined && value.startsWith(land.name));
}

function scorer(scene: Scene, decision: OptionDecision): (option: Option) => number {
  const { reason, source, effect } = decision;
  const asker = scene.object(source);
  const own = [...scene.controlledBy(scene.me), ...scene.hand];
  const theirs = Object.values(scene.view.objects).filter(({ owner }) => owner !== scene.me);
  switch (reason) {
    case 'mode': {
      if (effect?.do === 'either')
        return ({ effects = [] }) => gainOfOption(readingOfSource(scene, source), effects, scene.me);
      const reading = readingFor(scene, asker, asker?.cost ?? null);
      return ({ effects = [] }) => aim({ reading, effects }).gain;
    }
    case 'method': {
      const best = asker && bestMethod(scene, asker, decision.options);
      return (option) => Number(option === best);
    }
    case 'counter':
      return ({ value, source: holder = source }) => {
        const removal = {
          do: 'remove_counters',
          subject: 'this',
          counter: value.replace(/ #\d+$/, ''),
          amount: 1,
        } as const;
        return gainOfDoing(readingOf(scene, asker), removal, holder === null ? [] : [holder], scene.me);
      };
    case 'mana':
      return ({ value }) =>
        sumOf(parseMana(value).pips, (made) => 1 + scene.hand.flatMap(pipsIn).filter((pip) => pip & made).length);
    case 'color': {
      // A card that guards against the chosen colour wants the opponents'; any other wants the bot's own.
      const guards =
        hasField(asker?.abilities, 'prevent') ||
        wordsIn(asker?.abilities).some((word) => word === 'protection' || word.startsWith('cant_'));
      return ({ value }) => sumOf(guards ? theirs : own, ({ colors }) => Number(colors.some((each) => each === value)));
    }
    case 'sideboard':
      return () => 1;
    case 'card_type':
      return ({ value }) => Number(value !== 'land');
    case 'creature_type':
      return ({ value }) => own.filter(({ subtypes }) => subtypes.includes(value)).length;
    case 'name':
      return ({ value }) => sumOf(theirs, ({ name, manaValue }) => (name === value ? manaValue : 0));
    case 'replacement':
      return (option) => Number(scene.object(option.source ?? source)?.controller === scene.me);
  }
}

export function chooseValues(scene: Scene, decision: OptionDecision): string[] {
  const { options, min, max } = decision;
  return worthPicking(options, min, max, scorer(scene, decision)).map(({ item }) => item.value);
}

/** The largest, unless a smaller one is seen to do better. */
export function chooseX(scene: Scene, { options, source, effect }: NumberDecision): number {
  const purposes = effect === null ? purposesOf(scene, source, null).filter(({ isUnlikely }) => !isUnlikely) : [];
  const gainAt = (x: number): number =>
    sumOf(purposes, (purpose) => aim({ ...purpose, reading: { ...purpose.reading, x } }).gain);
  return bestOf(bestFirst(options, (x) => x).slice(0, MOST_VALUES_WEIGHED), gainAt) ?? 0;
}

export function chooseOrder(scene: Scene, { reason, items }: OrderDecision): number[] {
  const worth = (id: number): number => sumOf(scene.objects([id]), (card) => keepingWorth(scene, card));
  const inOrder = bestFirst([...items.entries()], ([, { object }]) => (reason === 'triggers' ? 0 : worth(object)));
  return inOrder.map(([index]) => index);
}
