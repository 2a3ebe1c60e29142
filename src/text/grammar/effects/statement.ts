// Effects whose grammatical subject is not the acting player: damage, fights and modifications.
import type { Effect, EffectOf } from '../../../language/ability.ts';
import type { Amount, Subject } from '../../../language/axes.ts';
import { isRecord } from '../../../language/nodes.ts';
import { looksAhead, referentOf } from '../../discourse.ts';
import { requiring } from '../../kit/amend.ts';
import { defaulting, flag, oneOf, only, prefer, unprinted } from '../../kit/choice.ts';
import type { Context } from '../../kit/context.ts';
import { contains } from '../../kit/data.ts';
import { and, several } from '../../kit/list.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { floating, hinted } from '../../kit/scope.ts';
import { constant, say } from '../../kit/template.ts';
import { type Measure, measured } from '../amounts/amount.ts';
import { duration, limitedDuration } from '../changes/duration.ts';
import { changed, isOnlyRules, predicates } from '../changes/modification.ts';
import { isPermission } from '../changes/permission.ts';
import { patient, recipient } from '../nouns/subject.ts';
import { aside } from '../words/agreement.ts';
import { doer, doers, object, possessive, value } from '../words/forward.ts';
import { eitherChange } from './alternative.ts';
import { keywordStatement } from './keyword-action.ts';

const DAMAGE: Measure = { figures: 'digits', forEach: false, equal: '' };

type Dealt = Pick<EffectOf<'damage'>, 'subject' | 'amount' | 'divided'>;

const dealtTo = oneOf<Omit<Dealt, 'amount'>>(
  say`damage to ${recipient}`.is((subject) => ({ subject })),
  say`damage divided as you choose among ${object}`.is((subject) => ({ subject, divided: true })),
);

/** A characteristic or a total comes before the recipient, unless it is the recipient's own. A count comes after. */
function comesFirst(amount: Amount, context: Context): boolean {
  if (typeof amount === 'number' || !('subject' in amount) || amount.of === 'counters') return false;
  return !looksAhead(amount, context);
}

const dealt: Phrase<Dealt> = oneOf<Dealt>(
  say`damage equal to ${prefer(comesFirst, value)} to ${recipient}`.is((amount, subject) => ({ subject, amount })),
  unprinted(
    say`damage equal to ${value} divided as you choose among ${object}`.is((amount, subject) => ({
      subject,
      amount,
      divided: true,
    })),
  ),
  measured(DAMAGE, dealtTo, (amount, said) => ({ ...said, amount })),
);

const source: Phrase<Subject> = hinted('each', doer);

const damage: Phrase<Effect> = defaulting<Effect>(
  say`${source} [|also|each] deal<s> ${dealt}`.is((source, said) => ({ do: 'damage', source, ...said })),
  () => ({ source: 'this' }),
);

const portion: Phrase<Effect> = say`${dealt}`.is((said) => ({ do: 'damage', ...said }));

/** "Deals 3 damage to target player and 1 damage to each creature": one event. */
export const sharedDamage: Phrase<Effect> = say`${constant(source, 'this')} deal<s> ${several(portion, and)}`.is(
  (effects) => ({ do: 'together', effects }),
);

const fight: Phrase<Effect> = oneOf<Effect>(
  say`${doer} fight<s> each other`.is((subject) => ({ do: 'fight', subject })),
  say`${doer} fight<s> ${object}`.is((subject, other) => ({ do: 'fight', subject, with: other })),
);

/** The duration leads when the sentence is long, or ends in a quotation or a count. */
function leadsWithDuration(effect: Effect, context: Context): boolean {
  if (effect.do !== 'modify') return false;
  const { change, subject } = effect;
  const isCounted = [change.power, change.toughness].some(
    (amount) => isRecord(amount) && 'per' in amount && (amount.times ?? 1) > 0,
  );
  const isQuoted = change.gain?.some((ability) => typeof ability !== 'string') ?? false;
  const isPool = change.rules?.[0]?.rule === 'may_cast' && referentOf(subject, context)?.plural === true;
  return (
    effect.until === 'your_next_turn' ||
    isCounted ||
    isQuoted ||
    isPool ||
    change.lose !== undefined ||
    contains(change.rules, (node) => node === 'hexproof')
  );
}

const withAdverb = unprinted(
  say`${patient(doers)} [each|also] ${predicates}`.is((subject, change) => ({ subject, change })),
);
const changing = oneOf(changed, withAdverb);

const trailing = hinted('this_turn', floating('until', changing, duration), ({ change }) => isOnlyRules(change));

const modify: Phrase<Effect> = oneOf<Effect>(
  say`${hinted('point', doers)} <doesn't|don't|not> untap during ${aside(possessive)} next untap [step|steps]`.is(
    (subject, next_untap_of) => ({
      do: 'modify',
      subject,
      change: { rules: [{ rule: 'doesnt_untap' }] },
      until: { next_untap_of },
    }),
  ),
  only(
    ({ mood }) => mood === 'present',
    prefer<Effect>(
      (effect, context) =>
        effect.do === 'modify' && typeof effect.until === 'string' && leadsWithDuration(effect, context),
      say`${limitedDuration}, ${changing}`.is((until, said) => ({ do: 'modify', ...said, until })),
    ),
  ),
  // With no duration, "you may cast it" is an offer made during the resolution (CR 608.2g).
  requiring<Effect>(
    /for as long as|for the rest of the game/,
    (said) => isPermission(said) && 'until' in said && said.until === 'indefinitely',
    say`${trailing}`.is((said) => ({ do: 'modify', ...said })),
  ),
);

const thenMain = flag('followed by an additional main phase');

const extraCombat: Phrase<Effect> = oneOf<Effect>(
  say`after this [|combat] phase, there [is|'s] an additional combat phase ${thenMain}`.is((then_main) => ({
    do: 'extra_combat',
    then_main,
  })),
  say`there [is|'s] an additional combat phase after this phase [|,] ${thenMain}`.is((then_main) => ({
    do: 'extra_combat',
    then_main,
  })),
);

export const statement: Phrase<Effect> = oneOf(damage, fight, modify, keywordStatement, extraCombat, eitherChange);
