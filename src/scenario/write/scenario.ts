// Writes a position as a scenario file.
import { bundledCatalog, type Catalog } from '../../catalog/lookup.ts';
import type { PlacedObject, PlacedPlayer, Seat, Situation } from '../../engine/index.ts';
import type { ManaTerms } from '../../language/ability.ts';
import { manaTerms } from '../../language/schema/ability.ts';
import type { Zone } from '../../language/vocabulary.ts';
import { tallied } from '../references.ts';
import { SEAT_ZONES } from '../schema/position.ts';
import { SCENARIO_VERSION } from '../schema/scenario.ts';
import { letterOf } from '../schema/words.ts';
import { wordOfLetter } from '../steps/mana.ts';
import { makeEffect } from './effects.ts';
import { makeCounters, makeEntries, makeFields, seatOf } from './entry.ts';
import { Notebook } from './notebook.ts';
import { makePast } from './past.ts';
import { timestampsFor } from './timestamps.ts';
import { type Fields, makeYaml, pruned } from './yaml.ts';

const STARTING_LIFE = 20;
const SHARED_ZONES = ['battlefield', 'exile', 'command'] as const;
/** In the order of the file. */
const LISTED_ZONES = [...SEAT_ZONES, 'command'] as const;

interface Heading {
  readonly name: string;
  /** Any text. */
  readonly why?: string;
  /** Who reported it. */
  readonly seat?: Seat | 'spectator';
  /** Lines of comment, for the top of the file. */
  readonly remarks?: readonly string[];
  /** The cards that a reader will have. Any other is carried in the file. Default: the bundled ones. */
  readonly catalog?: Catalog;
}

function isEmblem({ what }: PlacedObject): boolean {
  return 'emblem' in what;
}

function makeTurn(situation: Situation): Fields {
  const { active, step, turn, priority = active, passes, declaring, extraTurns, rotation = active } = situation;
  return pruned({
    number: turn,
    active: letterOf(active),
    step,
    ...(declaring === undefined
      ? { priority: priority !== active && letterOf(priority), passes }
      : { declaring: letterOf(declaring) }),
    extra_turns: extraTurns?.map(letterOf),
    extra_after: rotation !== active && letterOf(rotation),
    phases_ahead: situation.phasesAhead,
  });
}

/** The engine keeps the whole instruction that made the mana. */
function makeTerms(terms: ManaTerms): Fields {
  return Object.fromEntries(Object.entries(terms).filter(([key]) => key in manaTerms));
}

function makePool(notebook: Notebook, { pool = [] }: PlacedPlayer): unknown[] {
  if (pool.every(({ terms }) => terms === undefined)) return tallied(pool.map(({ type }) => wordOfLetter(type)));
  return pool.map(({ type, terms, source }) =>
    terms === undefined
      ? wordOfLetter(type)
      : { mana: wordOfLetter(type), ...makeTerms(terms), source: notebook.refer(source) },
  );
}

function makePlayer(notebook: Notebook, player: PlacedPlayer): Fields {
  const { life, startingLife, titles, lost, mulligans } = player;
  const asked = (word: string, value: unknown): unknown => notebook.words.has(word) && value;
  const tallies = {
    lands_played: player.landsPlayed,
    spells_cast: player.spellsCast,
    cards_drawn: player.cardsDrawn,
    life_gained: player.lifeGained,
    life_lost: player.lifeLost,
  };
  return {
    life: life === STARTING_LIFE ? undefined : life,
    ...pruned({
      lost,
      mulligans,
      counters: makeCounters(player.counters),
      pool: makePool(notebook, player),
      this_turn: pruned(tallies),
      last_turn: pruned({
        spells_cast: asked('spells_cast_last_turn', player.spellsCastLastTurn),
        life_lost: asked('life_lost_last_turn', player.lifeLostLastTurn),
      }),
      starting_life: startingLife !== STARTING_LIFE && startingLife,
      titles,
    }),
  };
}

function presentIn({ objects }: Situation, zone: Zone, seat?: Seat): PlacedObject[] {
  return objects.filter(
    (each) => !each.departed && each.zone === zone && (seat === undefined || seatOf(each) === seat),
  );
}

function makeArrivals(situation: Situation): Fields {
  return Object.fromEntries(
    SHARED_ZONES.flatMap((zone) => {
      const letters = presentIn(situation, zone).map((object) => letterOf(seatOf(object)));
      return letters.join('') === letters.toSorted().join('') ? [] : [[zone, letters.join('')]];
    }),
  );
}

/** The objects in the order that a reader will give them: by seat and zone, each shared zone in its own order. */
function inReadingOrder(situation: Situation): PlacedObject[] {
  const listed = situation.players.flatMap((_, seat) =>
    LISTED_ZONES.flatMap((zone) => presentIn(situation, zone, seat)),
  );
  const queues = new Map<Zone, PlacedObject[]>(SHARED_ZONES.map((zone) => [zone, presentIn(situation, zone)]));
  return [...listed.map((object) => queues.get(object.zone)?.shift() ?? object), ...presentIn(situation, 'stack')];
}

/** Every object that is present, and the departed ones that are commanders or that something in the file refers to. */
function writeObjects(notebook: Notebook): Map<PlacedObject, Fields> {
  const { objects, labels } = notebook;
  const written = new Map<number, Fields>();
  const write = (index: number): void => {
    const object = objects[index];
    if (object !== undefined && !written.has(index)) written.set(index, makeFields(notebook, object, index));
  };
  for (const [index, { departed, commander }] of objects.entries()) if (!departed || commander) write(index);
  // Writing one may label another, which this loop then comes to.
  for (const index of labels.keys()) write(index);
  return new Map(
    objects.flatMap((object, index): [PlacedObject, Fields][] => {
      const fields = written.get(index);
      if (fields === undefined) return [];
      const { by, card, token } = fields;
      const became = object.became && 'index' in object.became ? labels.get(object.became.index) : undefined;
      return [[object, { by, card, token, as: labels.get(index), ...fields, became }]];
    }),
  );
}

/** It holds no seed, and nothing that the situation does not. */
export function makeScenario(situation: Situation, heading: Heading): string {
  const { name, why, seat, remarks = [], catalog = bundledCatalog() } = heading;
  const notebook = new Notebook(situation, catalog);
  const timestamps = timestampsFor(inReadingOrder(situation), situation.effects ?? [], notebook.words.has('lose'));
  const effects = situation.effects?.map((effect) => ({
    ...makeEffect(notebook, effect),
    timestamp: timestamps.get(effect),
  }));
  const earlier = makePast(notebook, situation.past);
  const standings = situation.players.map((player) => makePlayer(notebook, player));
  const written = writeObjects(notebook);
  const counterTimes = (object: PlacedObject): Fields =>
    pruned({
      counter_timestamps: pruned(
        Object.fromEntries((object.counterTimes ?? []).map((time) => [time.counter, timestamps.get(time)])),
      ),
    });
  const entries = (objects: readonly PlacedObject[]): unknown[] =>
    makeEntries(
      objects.map((object) => ({ ...written.get(object), timestamp: timestamps.get(object), ...counterTimes(object) })),
    );
  const players = standings.map((standing, index) => [
    letterOf(index),
    {
      ...standing,
      ...pruned(Object.fromEntries(SEAT_ZONES.map((zone) => [zone, entries(presentIn(situation, zone, index))]))),
      // Left out, it would be 20 Plains.
      library: entries(presentIn(situation, 'library', index)),
      ...pruned({
        command: entries(presentIn(situation, 'command', index).filter((each) => !isEmblem(each))),
        emblems: entries(presentIn(situation, 'command', index).filter(isEmblem)),
        departed: entries([...written.keys()].filter((object) => object.departed && seatOf(object) === index)),
      }),
    },
  ]);
  const fields = pruned({
    version: SCENARIO_VERSION,
    name,
    why,
    view: typeof seat === 'number' ? letterOf(seat) : seat,
    turn: makeTurn(situation),
    players: Object.fromEntries(players),
    stack: entries(presentIn(situation, 'stack')),
    effects,
    earlier,
    arrivals: makeArrivals(situation),
    cards: [...notebook.carried].map((card) => ({ ...card, $schema: undefined })),
  });
  const comments = remarks.flatMap((remark) => remark.split(/[\r\n]+/)).map((line) => `# ${line}\n`);
  return comments.join('') + makeYaml(fields, ['players', 'stack', 'effects', 'earlier', 'cards']);
}
