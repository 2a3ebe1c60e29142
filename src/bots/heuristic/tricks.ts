// The boosts that the bot could give its attackers once they are blocked.
import type { ObjectView } from '../../engine/index.ts';
import type { Effect } from '../../language/ability.ts';
import type { ManaText } from '../../language/mana.ts';
import { spellOf, worthOfKeeping } from './casting.ts';
import { manaAtHand, shortfall } from './mana.ts';
import type { Trick } from './offence.ts';
import type { Scene } from './scene.ts';

const MOST_TRICKS = 3;
const MOST_REPEATS = 12;
/** Of an ability's mana, which could have cast something after combat. */
const ABILITY_PRICE = 0.5;

interface HeldTrick extends Trick {
  readonly source: ObjectView;
  readonly mana: ManaText;
}

function boostIn(source: ObjectView, [effect]: readonly Effect[] = []): Omit<Trick, 'price'> | undefined {
  if (effect?.do !== 'modify' || effect.until !== 'end_of_turn') return undefined;
  const { subject, change } = effect;
  const { power = 0, toughness = 0 } = change;
  if (typeof power !== 'number' || typeof toughness !== 'number' || power + toughness <= 0) return undefined;
  if (subject === 'this') return { power, toughness, on: source.id };
  if (typeof subject === 'string') return undefined;
  return 'target' in subject || 'class' in subject
    ? { power, toughness, on: 'target' in subject ? 'one' : 'all' }
    : undefined;
}

/** Those that the mana at hand pays for, each on its own. */
export function tricksOf(scene: Scene): HeldTrick[] {
  const tricks: HeldTrick[] = [];
  const pays = (mana: ManaText): boolean => shortfall(manaAtHand(scene), [mana]) === 0;
  for (const source of scene.hand) {
    const boost = source.types.includes('instant') ? boostIn(source, spellOf(source)?.effects) : undefined;
    const mana = source.cost ?? '{0}';
    if (boost && pays(mana)) tricks.push({ ...boost, source, mana, price: worthOfKeeping(scene, source) });
  }
  for (const source of scene.controlledBy(scene.me)) {
    for (const { cost, effects, timing, limit } of source.activated) {
      const { mana, tap, actions } = cost;
      if (mana === undefined || tap || actions !== undefined || timing !== undefined) continue;
      const boost = tricks.length < MOST_TRICKS ? boostIn(source, effects) : undefined;
      if (boost === undefined || !pays(mana)) continue;
      let times = 1;
      while (!limit && times < MOST_REPEATS && pays(mana.repeat(times + 1))) times++;
      const [power, toughness] = [times * boost.power, times * boost.toughness];
      tricks.push({ on: boost.on, power, toughness, source, mana: mana.repeat(times), price: ABILITY_PRICE });
    }
  }
  return tricks.slice(0, MOST_TRICKS);
}
