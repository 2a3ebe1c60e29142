// Keywords that the language has no name for, since each is just one ability that it can write out.
import type { Ability } from '../../../language/ability.ts';
import type { Filter } from '../../../language/axes.ts';
import { convert, oneOf, only } from '../../kit/choice.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { say } from '../../kit/template.ts';
import { singular } from '../words/agreement.ts';
import { noun } from '../words/forward.ts';
import { digits, mana } from '../words/lexicon.ts';

/** "Knight" and "legendary creature" are both creatures. */
const wearer: Phrase<Filter> = convert<Filter, Filter>(singular(noun), {
  read(said) {
    const isCreature = said.type === 'permanent' || said.type === 'creature';
    const isQualified = Object.keys(said).length > 1 && said.controller === undefined;
    return isCreature && isQualified ? { ...said, type: 'creature', controller: 'you' } : undefined;
  },
  print: ({ controller, ...said }) => (said.subtype === undefined ? said : { ...said, type: 'permanent' }),
});

/** CR 702.6c */
const equip: Phrase<Ability> = only(
  ({ voice }) => voice.subtypes.includes('Equipment'),
  say`equip ${wearer} ${mana}`.is((target, mana) => ({
    kind: 'activated',
    cost: { mana },
    timing: 'sorcery',
    effects: [{ do: 'attach', subject: 'this', to: { target } }],
  })),
);

/** CR 702.77a */
const reinforce: Phrase<Ability> = say`reinforce ${digits} — ${mana}`.is((amount, mana) => ({
  kind: 'activated',
  zone: 'hand',
  cost: { mana, actions: [{ do: 'discard', subject: 'this' }] },
  effects: [{ do: 'put_counters', subject: { target: { type: 'creature' } }, counter: '+1/+1', amount }],
}));

export const shorthand: Phrase<Ability> = oneOf(equip, reinforce);
