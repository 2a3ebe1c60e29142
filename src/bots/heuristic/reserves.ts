// Plays that the bot cannot make yet, but may keep mana for.
import type { ObjectView } from '../../engine/index.ts';
import type { ManaText } from '../../language/mana.ts';
import { burnIn, volleyOf } from './burn.ts';
import { creaturesIn, musterOf } from './forecast.ts';
import { bestAttack, type Muster } from './offence.ts';
import type { Play } from './plays.ts';
import type { Scene } from './scene.ts';
import { tricksOf } from './tricks.ts';

/** Each trick, for what it would add to the coming attack; and burn, if it would finish what the attack leaves. */
export function reservesFor(scene: Scene): Play[] {
  if (!scene.isSorceryTime || scene.view.step !== 'main1') return [];
  const [tricks, volley] = [tricksOf(scene), volleyOf(scene)];
  if (tricks.length + volley.length === 0) return [];
  const muster = musterOf(scene, creaturesIn(scene));
  if (muster.able.length === 0) return [];
  const valueWith = (help: Partial<Muster>): number =>
    bestAttack({ ...muster, ...help }, scene.opponentsOf(scene.me))?.value ?? 0;
  const plain = valueWith({});
  const reserve = ({ id, zone }: ObjectView, mana: ManaText, gain: number): Play => ({
    action: zone === 'hand' ? { kind: 'cast', card: id } : { kind: 'activate', source: id, ability: 0 },
    mana,
    gain,
    claim: gain,
  });
  const finish = volley.length === 0 ? 0 : valueWith({ burn: burnIn(volley) }) - plain;
  return [
    ...tricks.map((trick) => reserve(trick.source, trick.mana, valueWith({ tricks: [trick] }) - plain)),
    ...volley.map((card) => reserve(card, card.cost ?? '{0}', finish)),
  ];
}
