// A bot that tries each answer in an imagined game and keeps the best. Run it with: node examples/bot.mjs [GAMES]
import { defaultAnswer, legalAnswers, loadCatalog, loadDeck, simulate } from 'manafold';

/** Life and permanents: ours, less everyone else's. */
function score({ players, battlefield, objects }, seat) {
  const signed = (owner, worth) => (owner === seat ? worth : -worth);
  let total = 0;
  for (const player of players) total += signed(player.seat, player.lost ? -1000 : player.life);
  for (const id of battlefield) total += signed(objects[id].controller, 2 + 2 * (objects[id].power ?? 0));
  return total;
}

/** Everyone does as little as they can until the stack is empty and combat is over. */
function settle(game, seat) {
  for (;;) {
    const view = game.view(seat);
    const isBusy = view.stack.length > 0 || view.battlefield.some((id) => view.objects[id].isAttacking);
    if (game.decision === null || (game.decision.kind === 'priority' && !isBusy)) return view;
    game.answer(defaultAnswer(game.decision));
  }
}

function greedyBot({ game, seat }) {
  return {
    answer(decision, _view, imagine) {
      const { answers } = legalAnswers(decision, { limit: 20 });
      if (answers.length === 1 || decision.reason === 'mulligan') return answers[0];
      const world = imagine(game);
      const scores = answers.map((answer) => {
        const fork = world.fork();
        return fork.answer(answer).ok ? score(settle(fork, seat), seat) : -Infinity;
      });
      return answers[scores.indexOf(Math.max(...scores))];
    },
  };
}

const { cards } = loadDeck('stampede', loadCatalog());
const games = Number(process.argv[2] ?? 20);
const { wins, errors } = await simulate({ decks: [cards, cards], bots: [greedyBot, 'random'], games, seed: 1 });
console.log(`The greedy bot won ${wins[0]} of ${games} games against random, with ${errors} errors.`);
