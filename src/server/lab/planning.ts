import type { z } from 'zod';
import type { Format } from '../../decks/formats.ts';
import { loadFormat } from '../../decks/formats.ts';
import { hasSameCards, type LabDeck, type Plan, planOf } from '../../lab/index.ts';
import type { newLabJobSchema } from '../../protocol/wire/lab.ts';
import type { DeckChoice } from '../../protocol/wire/table.ts';
import { mapPaced } from '../builder/paced.ts';
import { refusingMistakes } from '../cards/decks.ts';
import type { House } from '../house.ts';
import { engineLimits } from '../limits.ts';
import { visibleText } from '../plain-text.ts';
import { Refusal } from '../refusal.ts';
import { hashOf } from '../secrets.ts';
import { botNamed } from '../table/seating.ts';

const REFUSED = 'That test cannot be run.';

/** `dice` picks a random deck, and `whose` names the deck in a refusal. */
function chosen({ shelf }: House, choice: DeckChoice, format: Format, dice: string, whose: string): LabDeck {
  try {
    const deck = shelf.choose(choice, format, hashOf(dice), []);
    return { name: deck.name || 'Unnamed deck', ...shelf.cardsOf(deck) };
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.code, `${whose} cannot be played.`, error.problems) : error;
  }
}

export async function planFor(request: z.infer<typeof newLabJobSchema>, house: House): Promise<Plan> {
  const { games, swaps, against } = request;
  const { labGames } = house.limits;
  if (games > labGames)
    throw new Refusal('malformed', `A test here has at most ${labGames} games. For more, run "manafold lab".`);
  const bot = botNamed(request.bot);
  const seed = visibleText(request.seed, 'The seed');
  const format = refusingMistakes(() => loadFormat(request.format), REFUSED);
  const deck = chosen(house, request.deck, format, seed, 'The deck to test');
  const bundled = house.shelf.bundled().filter(({ formats }) => formats.includes(format.name));
  const choices = against ?? bundled.map(({ id }) => ({ bundled: id }));
  const decks = await mapPaced(choices.entries(), ([index, choice]) =>
    chosen(house, choice, format, `${seed}/${index}`, `Opponent ${index + 1}`),
  );
  const field = against === undefined ? decks.filter((other) => !hasSameCards(other, deck)) : decks;
  if (field.length === 0)
    throw new Refusal('malformed', `No other bundled deck is legal in ${format.title}, so choose the opponents.`);
  const plan = refusingMistakes(() => planOf({ deck, field, format, swaps, games, seed, bot }, house.catalog), REFUSED);
  return { ...plan, limits: engineLimits(house.limits) };
}
