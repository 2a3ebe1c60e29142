// What is played during a run. Each function plays one table or event to its end.
import { randomUUID } from 'node:crypto';
import type { Chance } from './chance.ts';
import { Line, type Ticket } from './line.ts';
import { Player } from './player.ts';
import type { Scene } from './scene.ts';

const DECKS = ['stampede', 'spellfire', 'skyward', 'warpath', 'muster', 'wildwing'];
const PICKS = 45;
const DECK_CHANGES = 3;
/** A draft's first round is played out, and the others are conceded in this turn. */
const SHORT_GAME_TURNS = 4;

export type Game = (scene: Scene, chance: Chance, onMove: () => void) => Promise<void>;

/** The seats of a new table or event. One whose opening got no reply is left behind. */
async function seated(scene: Scene, kind: Ticket['kind'], opening: object, guests: object[]) {
  const path = kind === 'table' ? '/api/tables' : '/api/limited';
  const askedAt = performance.now();
  const { [kind]: place, token } = await scene.http(path, { name: 'Ada', ...opening });
  const tickets: Ticket[] = [{ kind, place, token }];
  for (const guest of guests) {
    const host = new Line(scene, tickets[0]);
    const invite = (await host.until(() => true)).you.inviteKey;
    host.close();
    const joined = await scene.http(`${path}/${place}/seats`, { name: 'Ben', invite, token: randomUUID(), ...guest });
    tickets.push({ kind, place, token: joined.token });
  }
  scene.oracle.expectToFinish(place, askedAt);
  return tickets;
}

function atTable(others: readonly ('person' | 'bot')[], options: object): Game {
  return async (scene, chance, onMove) => {
    const deck = () => ({ bundled: chance.among(DECKS) });
    const opening = {
      deck: deck(),
      others: others.map((kind) => (kind === 'bot' ? { kind, bot: 'heuristic', deck: deck() } : { kind })),
      options: { access: 'invitation', clockMinutes: null, undo: false, ...options },
    };
    const guests = others.filter((kind) => kind === 'person').map(() => ({ deck: deck() }));
    const tickets = await seated(scene, 'table', opening, guests);
    await Promise.all(tickets.map((ticket, seat) => new Player(scene, ticket, chance.of(seat), onMove).play()));
  };
}

async function pickAndBuild(player: Player) {
  const { line } = player;
  for (let number = 0; number < PICKS; number++) {
    const { you } = await line.until(({ you }) => you.pack?.number === number && you.pack.cards);
    await player.must({ type: 'pick', number, card: you.pack.cards[0] });
  }
  await line.until(({ event }) => event.stage === 'playing');
  await player.must({ type: 'suggest', what: 'deck' });
  for (let change = 0; change < DECK_CHANGES; change++) {
    const { you } = await line.until(() => true);
    await player.must({ type: 'deck', cards: [...you.deck, you.basics[0]] });
  }
  await player.repeatLatest(DECK_CHANGES + 1);
}

const draft: Game = async (scene, chance, onMove) => {
  const options = { kind: 'draft', set: 'm19', seats: 8, bestOf: 1 };
  const askedAt = performance.now();
  const tickets = await seated(scene, 'event', { options, start: false }, [{}]);
  const players = tickets.map((ticket, seat) => new Player(scene, ticket, chance.of(seat), onMove));
  await players[0].must({ type: 'start' });
  const attend = async (player: Player, seat: number) => {
    const { line } = player;
    await pickAndBuild(player);
    const { roundCount } = (await line.until(() => true)).event;
    for (let round = 1; round <= roundCount; round++) {
      await player.must({ type: 'ready', round, isReady: true });
      const { you } = await line.until(({ event }) => event.rounds.length === round);
      // A match may be conceded before its other player has heard of it.
      if (you.table === null) continue;
      scene.oracle.expectToFinish(you.table, askedAt);
      const ticket: Ticket = { kind: 'table', place: you.table, token: line.ticket.token };
      await new Player(scene, ticket, chance.of(`${seat} ${round}`), onMove).play(
        round > 1 ? SHORT_GAME_TURNS : undefined,
      );
      await line.until((state) => state.you.table !== you.table);
    }
    await line.until(({ event }) => event.stage === 'finished');
    line.close();
  };
  await Promise.all(players.map(attend));
};

/** These are played over and over, side by side. */
export const GAMES: Readonly<Record<string, Game>> = {
  'a duel with clocks': atTable(['person'], { clockMinutes: 180 }),
  'a match against a bot': atTable(['bot'], { bestOf: 3 }),
  'two people and a bot': atTable(['person', 'bot'], {}),
  'a draft': draft,
};

/** Nobody answers, so only a clock that outlives its nodes can end it. */
export async function abandonedGame(scene: Scene): Promise<() => Promise<void>> {
  const others = [{ kind: 'bot', bot: 'heuristic', deck: 'random' }];
  const options = { access: 'invitation', clockMinutes: 1, undo: false };
  const [ticket] = await seated(scene, 'table', { deck: 'random', others, options }, []);
  scene.tickets.push(ticket);
  return async () => {
    const line = new Line(scene, ticket);
    await line.until(({ table }) => table.status === 'finished');
    line.close();
  };
}

/** A table that never begins, at which a fault can try a write without waking any game. */
export async function waitingRoom(scene: Scene): Promise<Line> {
  const options = { access: 'invitation', clockMinutes: null, undo: false };
  const opening = { name: 'Ada', deck: 'random', others: [{ kind: 'person' }], options };
  const { table, token } = await scene.http('/api/tables', opening);
  const ticket: Ticket = { kind: 'table', place: table, token };
  scene.tickets.push(ticket);
  return new Line(scene, ticket);
}
