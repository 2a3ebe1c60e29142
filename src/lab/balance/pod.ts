// One draft of a plan: what eight bots pick, and the decks that they build.
import { type Catalog, catalogOf } from '../../catalog/lookup.ts';
import type { CardDefinition } from '../../language/card.ts';
import { manaColors, parseMana } from '../../language/mana.ts';
import { bestCandidate, buildDeck } from '../../limited/building.ts';
import { DRAFT_SEATS, startDraft, withAutomaticPicks } from '../../limited/draft.ts';
import { botPicker } from '../../limited/picking.ts';
import { rememberRating } from '../../limited/rating.ts';
import type { BalancePlan } from './plan.ts';

export interface Drafter {
  /** In order. */
  readonly picks: readonly string[];
  readonly deck: readonly string[];
  /** Those of its two colours that its spells ask for, as a mask. */
  readonly colors: number;
}

export interface Pod {
  readonly draft: number;
  readonly packSize: number;
  readonly seats: readonly Drafter[];
}

function colorsOf(pool: readonly CardDefinition[]): number {
  const { colors, spells } = bestCandidate(pool);
  return colors & spells.reduce((mask, { cost = '{0}' }) => mask | manaColors(parseMana(cost)), 0);
}

export class Pods {
  readonly catalog: Catalog;
  readonly #plan: BalancePlan;
  /** A draft's games are played one after another, and it costs as much as several of them. */
  #last: Pod | undefined;

  constructor(plan: BalancePlan) {
    for (const { definition, rating } of plan.cards) rememberRating(definition, rating);
    const catalog = catalogOf([...plan.lands, ...plan.cards.map(({ definition }) => definition)]);
    const byName = new Map(catalog.all().map((card) => [card.name, card]));
    this.catalog = { ...catalog, get: (name) => byName.get(name) ?? catalog.get(name) };
    this.#plan = plan;
  }

  at(draft: number): Pod {
    if (this.#last?.draft !== draft) this.#last = this.#drafted(draft);
    return this.#last;
  }

  #drafted(draft: number): Pod {
    const { catalog } = this;
    const { booster, seed } = this.#plan;
    const start = startDraft({ ...booster, sheets: new Map(booster.sheets) }, `${seed}/draft/${draft}`);
    const pickers = Array.from({ length: DRAFT_SEATS }, () => botPicker(catalog));
    const seats = withAutomaticPicks(start, pickers).picks.map((picks) => {
      const pool = picks.map((name) => catalog.get(name));
      return { picks, deck: buildDeck(pool, catalog).map(({ name }) => name), colors: colorsOf(pool) };
    });
    return { draft, packSize: start.packSize, seats };
  }
}
