// The life that the bot could take from an opponent with the cards in its hand.
import { memoised, type ObjectView, type Seat } from '../../engine/index.ts';
import type { Ability, Effect } from '../../language/ability.ts';
import type { Subject } from '../../language/axes.ts';
import { listOf } from '../../language/vocabulary.ts';
import { manaAtHand, shortfall } from './mana.ts';
import { bestFirst, sumOf } from './ranking.ts';
import { type Scene, spelledOut } from './scene.ts';

function reachesOpponent(subject: Subject | undefined): boolean {
  if (subject === undefined || typeof subject === 'string') return false;
  const selection = 'target' in subject ? subject.target : 'class' in subject ? subject.class : [];
  return selection === 'any' || listOf(selection).some((each) => each === 'player' || each === 'opponent');
}

function lifeTakenBy(effect: Effect): number {
  if (effect.do !== 'damage' && effect.do !== 'lose_life') return 0;
  const victim = effect.do === 'damage' ? effect.subject : effect.who;
  return typeof effect.amount === 'number' && reachesOpponent(victim) ? effect.amount : 0;
}

/** As it resolves or enters, for its mana alone. */
const burnOf = memoised((abilities: readonly Ability[]): number => {
  const meanings = spelledOut(abilities);
  if (meanings.some(({ kind }) => kind === 'additional_cost')) return 0;
  return sumOf(meanings, (each) => {
    const isEntering =
      each.kind === 'triggered' &&
      each.if === undefined &&
      'event' in each.when &&
      each.when.subject === 'this' &&
      each.when.to === 'battlefield';
    return each.kind === 'spell' || isEntering ? sumOf(each.effects ?? [], lifeTakenBy) : 0;
  });
});

export function burnIn(cards: readonly ObjectView[]): number {
  return sumOf(cards, ({ abilities }) => burnOf(abilities));
}

/** Cards of the hand that the mana pays for together, and that take the most life. */
export const volleyOf = memoised((scene: Scene): readonly ObjectView[] => {
  const isOwnTurn = scene.view.active === scene.me;
  const cards = scene.hand.filter(
    ({ abilities, types }) => burnOf(abilities) > 0 && (isOwnTurn || types.includes('instant')),
  );
  if (cards.length === 0) return cards;
  const sources = manaAtHand(scene);
  const volleyBy = (score: (card: ObjectView) => number): ObjectView[] => {
    const volley: ObjectView[] = [];
    for (const card of bestFirst(cards, score)) {
      const costs = [...volley, card].map(({ cost }) => cost ?? '{0}');
      if (shortfall(sources, costs) === 0) volley.push(card);
    }
    return volley;
  };
  const thrifty = volleyBy(({ abilities, manaValue }) => burnOf(abilities) / Math.max(1, manaValue));
  const heavy = volleyBy(({ abilities }) => burnOf(abilities));
  return burnIn(heavy) > burnIn(thrifty) ? heavy : thrifty;
});

function damageOnItsWay({ view, permanents }: Scene, seat: Seat): number {
  if (view.step !== 'declare_blockers') return 0;
  return sumOf(permanents, ({ attacking, blocked, power, keywords }) =>
    attacking === seat && !blocked && !keywords.includes('infect') ? Math.max(0, power ?? 0) : 0,
  );
}

/** The only opponent, if it takes the volley to finish them. */
export function doomedIn(scene: Scene): Seat | undefined {
  const [opponent, ...others] = scene.opponentsOf(scene.me);
  if (opponent === undefined || others.length > 0) return undefined;
  const burn = burnIn(volleyOf(scene));
  const life = burn === 0 ? 0 : scene.life(opponent) - damageOnItsWay(scene, opponent);
  return life > 0 && burn >= life ? opponent : undefined;
}
