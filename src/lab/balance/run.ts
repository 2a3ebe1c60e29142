import type { Gathering } from '../run.ts';
import { addScores, NO_SCORE, type Score } from '../tally.ts';
import type { BalanceYield, PodGame } from './batch.ts';
import { COLOR_GROUPS, type ColorGroup, isOf } from './colors.ts';
import { type BalancePlan, type Entry, GAMES_PER_DRAFT, placeOf } from './plan.ts';
import type { Pod } from './pod.ts';
import { GameRecord } from './record.ts';

const OTHER_SIDE = { win: 'loss', loss: 'win', draw: 'draw', none: 'none' } as const;

export interface CardTally extends Entry {
  /** Copies. Every one that is opened is picked. */
  opened: number;
  inDecks: number;
  /** Of the numbers of the picks that took them, from 1 in each pack. */
  pickSum: number;
  /** Each seat's games count apart. */
  cast: number;
  readonly drawn: GameRecord;
}

interface ColorTally extends ColorGroup {
  decks: number;
  readonly record: GameRecord;
}

/** It holds whole numbers alone, so batches add up to the same in any order. */
export class BalanceRun implements Gathering<BalancePlan, BalanceYield> {
  readonly plan: BalancePlan;
  readonly cards: ReadonlyMap<string, CardTally>;
  readonly colors: readonly ColorTally[];
  readonly stopped: Pick<PodGame, 'game' | 'turns' | 'problem' | 'culprit'>[] = [];
  /** The drafts whose picks and decks are counted. */
  readonly drafted = new Set<number>();
  readonly #gamesByDraft = new Map<number, number>();
  played = 0;
  onThePlay: Score = NO_SCORE;
  /** Of the games with a result. */
  turns = 0;

  constructor(plan: BalancePlan) {
    this.plan = plan;
    const nothing = { opened: 0, inDecks: 0, pickSum: 0, cast: 0 };
    this.cards = new Map(
      plan.cards.map((entry) => [entry.definition.name, { ...entry, ...nothing, drawn: new GameRecord() }]),
    );
    this.colors = COLOR_GROUPS.map((group) => ({ ...group, decks: 0, record: new GameRecord() }));
  }

  add({ pods, games }: BalanceYield): void {
    for (const pod of pods) if (!this.drafted.has(pod.draft)) this.#addPod(pod);
    for (const game of games) this.#addGame(game);
  }

  /** The free basic lands are not tallied. */
  #tallies(names: readonly string[]): CardTally[] {
    return names.flatMap((name) => this.cards.get(name) ?? []);
  }

  #addPod({ draft, packSize, seats }: Pod): void {
    this.drafted.add(draft);
    for (const { picks, deck, colors } of seats) {
      for (const [index, name] of picks.entries()) {
        const card = this.cards.get(name);
        if (card === undefined) continue;
        card.opened++;
        card.pickSum += 1 + (index % packSize);
      }
      for (const card of this.#tallies(deck)) card.inDecks++;
      for (const group of this.colors) if (isOf(group, colors)) group.decks++;
    }
  }

  #addGame({ game, result, turns, problem, culprit, sides }: PodGame): void {
    const { draft } = placeOf(game);
    this.played++;
    this.onThePlay = addScores(this.onThePlay, { ...NO_SCORE, [result]: 1 });
    if (result === 'none') this.stopped.push({ game, turns, problem, culprit });
    else this.turns += turns;
    for (const [side, { colors, drawn, cast }] of sides.entries()) {
      const own = side === 0 ? result : OTHER_SIDE[result];
      for (const group of this.colors) if (isOf(group, colors)) group.record.add(draft, own);
      for (const card of this.#tallies(drawn)) card.drawn.add(draft, own);
      for (const card of this.#tallies(cast)) card.cast++;
    }
    const games = (this.#gamesByDraft.get(draft) ?? 0) + 1;
    this.#gamesByDraft.set(draft, games);
    if (games < GAMES_PER_DRAFT) return;
    for (const { drawn } of this.cards.values()) drawn.close(draft);
    for (const { record } of this.colors) record.close(draft);
  }
}
