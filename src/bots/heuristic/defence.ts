// How a player should block. The bot blocks this way, and expects its opponents to.
import type { Combatant } from './combatant.ts';
import { type Casualties, type Fight, fightOf, isFatal, totalCasualties } from './fight.ts';
import { bestFirst, bestOf, sumOf } from './ranking.ts';
import type { Health } from './scene.ts';
import { LIFE_PER_POISON, lifeWorth, poisonHarm } from './worth.ts';

/** A creature that only dies in the way could do that as well on a later turn. */
export const CHUMP_PATIENCE = 1.7;
/** What a point of damage beyond lethal costs: more than the creatures that could stop it. */
const OVERKILL = 40;
/** Every pair is tried among so many blockers, and only neighbours beyond them. */
const MOST_PAIRED = 6;
/** One attacker is tried against so many blockers, so that cost grows with the board and not with its square. */
const MOST_TRIED = 20;

type CanBlock = (blocker: Combatant, attacker: Combatant) => boolean;

interface Option {
  readonly fight: Fight;
  /** The blockers' places in the defence. */
  readonly posts: readonly number[];
  /** What it costs, apart from damage. */
  readonly price: number;
}

interface Matchup {
  readonly unblocked: Fight;
  readonly options: readonly Option[];
}

/** Unlike `lifeWorth` it keeps falling below zero, so that each block towards survival counts. */
function safety(life: number): number {
  return life > 0 ? lifeWorth(life) : (life - 1) * OVERKILL;
}

/** What a combat costs the defender. */
export function harmOf({ through, poison, material }: Casualties, { life, resistance }: Health): number {
  return material + lifeWorth(life) - lifeWorth(life - through) + (poison === 0 ? 0 : poisonHarm(resistance, poison));
}

export function isChump({ attacker, fallen, material }: Fight): boolean {
  return material > 1 && !fallen.includes(attacker);
}

function gangsAmong(posts: readonly number[], fewest: number): number[][] {
  const gangs: number[][] = [];
  posts.forEach((first, index) => {
    for (const second of posts.slice(index + 1, Math.max(MOST_PAIRED, index + 2))) gangs.push([first, second]);
    const size = Math.max(3, fewest);
    if (index + size <= posts.length) gangs.push(posts.slice(index, index + size));
  });
  return gangs;
}

/** One player's blockers. It remembers each fight, so weighing many attacks against it is cheap. */
export class Defence {
  readonly #blockers: readonly Combatant[];
  readonly #canBlock: CanBlock;
  readonly #matchups = new Map<Combatant, Matchup>();

  constructor(blockers: readonly Combatant[], canBlock: CanBlock) {
    this.#blockers = blockers.toSorted((a, b) => b.strength - a.strength);
    this.#canBlock = canBlock;
  }

  /** Some block would cost the attacker more than the blockers. */
  punishes(attacker: Combatant, absent?: ReadonlySet<Combatant>): boolean {
    return this.#matchup(attacker).options.some(
      ({ fight }) => fight.material < 0 && !fight.blockers.some((each) => absent?.has(each)),
    );
  }

  /** One fight for each attacker. `fear` scales what life is worth against creatures. */
  against(attackers: readonly Combatant[], health: Health, absent?: ReadonlySet<Combatant>, fear = 1): Fight[] {
    const matchups = attackers.map((attacker) => this.#matchup(attacker));
    if (matchups.length > 1) matchups.sort((a, b) => b.unblocked.attacker.strength - a.unblocked.attacker.strength);
    const block = (order: readonly Matchup[], allowsGangs: boolean): Fight[] =>
      this.#blockInOrder(order, health, absent, fear, allowsGangs);
    const plain = block(matchups, true);
    if (matchups.length < 2 || !isFatal(totalCasualties(plain), health)) return plain;
    // A blocker may have been spent where another would have done.
    const hardestFirst = bestFirst(
      matchups,
      ({ options }) => -options.filter(({ posts }) => posts.length === 1).length,
    );
    const plans = [plain, block(matchups, false), block(hardestFirst, false)];
    return bestOf(plans, (fights) => -harmOf(totalCasualties(fights), health)) ?? plain;
  }

  /** Other sound ways to block: with each attacker given the first pick of the blockers, or let through. */
  variations(attackers: readonly Combatant[], health: Health, fear: number): Fight[][] {
    const matchups = bestFirst(attackers, ({ strength }) => strength).map((attacker) => this.#matchup(attacker));
    return matchups.flatMap((first) => {
      const others = matchups.filter((each) => each !== first);
      return [
        this.#blockInOrder([first, ...others], health, undefined, fear, true),
        this.#blockInOrder([first, ...others], health, undefined, fear, false),
        this.#blockInOrder([{ ...first, options: [] }, ...others], health, undefined, fear, true),
      ];
    });
  }

  #matchup(attacker: Combatant): Matchup {
    let matchup = this.#matchups.get(attacker);
    if (matchup === undefined) {
      matchup = { unblocked: fightOf(attacker), options: this.#optionsAgainst(attacker) };
      this.#matchups.set(attacker, matchup);
    }
    return matchup;
  }

  #postsAgainst(attacker: Combatant): number[] {
    const blockers = this.#blockers;
    // On a crowded board each attacker starts further along the line.
    const start = blockers.length > MOST_TRIED ? this.#matchups.size : 0;
    const posts: number[] = [];
    for (let step = 0; step < blockers.length && posts.length < MOST_TRIED; step++) {
      const post = (start + step) % blockers.length;
      const blocker = blockers[post];
      if (blocker !== undefined && this.#canBlock(blocker, attacker)) posts.push(post);
    }
    return posts;
  }

  #option(attacker: Combatant, posts: readonly number[]): Option {
    const blockers = posts.map((post) => this.#blockers[post]).filter((each) => each !== undefined);
    const fight = fightOf(attacker, blockers);
    // Between equal blocks, it spares the better creatures for other attackers.
    const reluctance = 0.01 * sumOf(blockers, ({ worth }) => worth);
    return { fight, posts, price: fight.material + reluctance + (isChump(fight) ? CHUMP_PATIENCE : 0) };
  }

  #optionsAgainst(attacker: Combatant): Option[] {
    const { fewestBlockers, mostBlockers, trample, stamina } = attacker;
    const posts = this.#postsAgainst(attacker);
    const options = fewestBlockers > 1 || mostBlockers < 1 ? [] : posts.map((post) => this.#option(attacker, [post]));
    if (posts.length < 2 || mostBlockers < 2) return options;
    const needsMore = trample || fewestBlockers > 1;
    const blow = (post: number): number => this.#blockers[post]?.strength ?? 0;
    // One that wins its fight alone needs no help.
    const needy = needsMore
      ? posts
      : posts.filter((_, index) => (options[index]?.fight.material ?? 0) > -attacker.worth);
    for (const gang of gangsAmong(needy, fewestBlockers)) {
      const isAllowed = gang.length >= fewestBlockers && gang.length <= mostBlockers;
      if (isAllowed && (needsMore || sumOf(gang, blow) >= stamina)) options.push(this.#option(attacker, gang));
    }
    return options;
  }

  /** Gives each attacker in turn the blockers that gain most. */
  #blockInOrder(
    matchups: readonly Matchup[],
    health: Health,
    absent: ReadonlySet<Combatant> | undefined,
    fear: number,
    allowsGangs: boolean,
  ): Fight[] {
    const isBusy = this.#blockers.map((each) => absent?.has(each) ?? false);
    let life = health.life - sumOf(matchups, ({ unblocked }) => unblocked.through);
    let resistance = health.resistance - sumOf(matchups, ({ unblocked }) => unblocked.poison);
    return matchups.map(({ unblocked, options }) => {
      let best: Option | undefined;
      let most = 0;
      for (const option of options) {
        const { fight, posts, price } = option;
        if (!allowsGangs && posts.length > fight.attacker.fewestBlockers) break;
        if (posts.some((post) => isBusy[post])) continue;
        let relief = safety(life + unblocked.through - fight.through) - safety(life);
        if (unblocked.poison > 0)
          relief +=
            safety(LIFE_PER_POISON * (resistance + unblocked.poison - fight.poison)) -
            safety(LIFE_PER_POISON * resistance);
        const gain = fear * relief - price;
        if (gain <= most) continue;
        best = option;
        most = gain;
      }
      if (best === undefined) return unblocked;
      for (const post of best.posts) isBusy[post] = true;
      life += unblocked.through - best.fight.through;
      resistance += unblocked.poison - best.fight.poison;
      return best.fight;
    });
  }
}
