// "You may": whether to take what an effect offers.
import type { ConfirmDecision, SelectDecision } from '../../engine/index.ts';
import type { EffectOf } from '../../language/ability.ts';
import { aim } from './aim.ts';
import { appraise, follow } from './appraisal.ts';
import { isSame, nested, readingOfSource } from './asker.ts';
import { Ledger } from './ledger.ts';
import type { Scene } from './scene.ts';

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

export function accepts(scene: Scene, offer: ConfirmDecision): boolean {
  const ledger = new Ledger(scene);
  follow(ledger, readingOfSource(scene, offer.source), offer.effect === null ? [] : [offer.effect], scene.me);
  // What a card offers its own controller is good unless it is seen to be bad.
  return ledger.total + gainOfSequel(scene, offer) >= 0;
}
