// "You may": whether to take what an effect offers.
import type { ConfirmDecision, ObjectView, SelectDecision } from '../../engine/index.ts';
import type { EffectOf } from '../../language/ability.ts';
import { aim } from './aim.ts';
import { appraise, follow } from './appraisal.ts';
import { isSame } from './asker.ts';
import { landFacesOf } from './faces.ts';
import { Ledger } from './ledger.ts';
import { wouldUse } from './mana.ts';
import { nested } from './nesting.ts';
import { readingOfSource } from './reading.ts';
import type { Scene } from './scene.ts';
import { CARD, cardWorth } from './worth.ts';

const SAFE_LIBRARY = 15;
/** Of casting a spell a turn sooner. */
const TEMPO = 2;

type Offer = ConfirmDecision | SelectDecision;

function mayOf(scene: Scene, { source, effect }: Offer): EffectOf<'may'> | undefined {
  return nested(scene.object(source)?.stack?.modes.flat() ?? [])
    .filter((each) => each.do === 'may')
    .find(({ effects }) => isSame(effects[0], effect));
}

/** What accepting gains over declining, apart from the first effect itself. */
export function gainOfSequel(scene: Scene, offer: Offer): number {
  const may = mayOf(scene, offer);
  if (may === undefined) return 0;
  const reading = readingOfSource(scene, offer.source);
  const reflexive = may.when_done === undefined ? 0 : aim({ reading, effects: may.when_done }).gain;
  const accepted = appraise(reading, [...may.effects.slice(1), ...(may.if_done ?? [])]);
  const declined = may.otherwise === undefined ? 0 : appraise(reading, may.otherwise);
  // A penalty that the bot cannot price, such as ward's, is still taken for one.
  const penalty = may.otherwise !== undefined && reading.you !== scene.me ? Math.min(declined, -1) : declined;
  return accepted + reflexive - penalty;
}

/** Dredging is for a card that is better than an unknown one, and never for the last of a library. */
function wantsBack(scene: Scene, card: ObjectView): boolean {
  return cardWorth(scene, card) > CARD && (scene.view.players[scene.me]?.librarySize ?? 0) > SAFE_LIBRARY;
}

/** A land that enters tapped unless this is paid is untapped in time for a spell. */
function gainOfHaste(scene: Scene, source: ObjectView | undefined): number {
  const [land] =
    source === undefined || source.stack !== null || source.zone === 'battlefield' ? [] : landFacesOf(source);
  return land !== undefined && wouldUse(scene, land) ? TEMPO : 0;
}

export function accepts(scene: Scene, offer: ConfirmDecision): boolean {
  const source = scene.object(offer.source);
  if (offer.reason === 'replacement' && source?.zone === 'graveyard' && source.keywords.includes('dredge'))
    return wantsBack(scene, source);
  const ledger = new Ledger(scene);
  follow(ledger, readingOfSource(scene, offer.source), offer.effect === null ? [] : [offer.effect], scene.me);
  // What a card offers its own controller is good unless it is seen to be bad.
  return ledger.total + gainOfSequel(scene, offer) + gainOfHaste(scene, source) >= 0;
}
