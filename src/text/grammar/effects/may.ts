// "May", with what hangs on the choice, and "unless".
import { COST_VERBS, type Effect, type EffectOf } from '../../../language/ability.ts';
import type { Bound, Subject } from '../../../language/axes.ts';
import { isRecord } from '../../../language/nodes.ts';
import { isClass, laterName } from '../../discourse.ts';
import { amended } from '../../kit/amend.ts';
import { convert, defaulting, oneOf, optional, provided, readAs, table } from '../../kit/choice.ts';
import { YOU } from '../../kit/context.ts';
import { contains, sameValue, without } from '../../kit/data.ts';
import { series } from '../../kit/list.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { after, henceforth } from '../../kit/scope.ts';
import { say, wording, words } from '../../kit/template.ts';
import { actor, clause, payment } from './clause.ts';
import { block, branch, closedBranch, offeredLink, opening, runOn } from './sequence.ts';

type May = EffectOf<'may'>;

/** The rest of what was looked at before the offer is put away whether or not it is taken (CR 608.2c). */
function dealsOnlyWithItsOwn(effects: readonly Effect[]): boolean {
  const names: readonly unknown[] = effects.flatMap((said) => ('as' in said ? [said.as] : []));
  return !contains(effects.slice(1), (node) => isRecord(node) && 'rest' in node && !names.includes(node.rest));
}

const offered = provided(dealsOnlyWithItsOwn, series(clause, offeredLink, payment));

// The first effect is the player's own doing. Those after it are clauses like any other.
const offer: Phrase<readonly Effect[]> = oneOf(
  offered,
  say`${payment}, then ${block}`.is((first, rest) => [first, ...rest]),
  block,
);

function consequences(player: readonly string[]): Phrase<Pick<May, 'if_done' | 'when_done' | 'otherwise'>> {
  const they = wording(player, () => 0);
  const ifDone = (body: Phrase<readonly Effect[]>) => say`. if ${they} [do|does], ${body}`.same();
  const otherwise = (body: Phrase<readonly Effect[]>) => say`. if ${they} [don't|doesn't], ${body}`.same();
  return oneOf(
    say`${optional(ifDone(branch))}`.is((if_done) => ({ if_done })),
    say`${optional(ifDone(closedBranch))} ${otherwise(branch)}`.is((if_done, otherwise) => ({ if_done, otherwise })),
    say`${ifDone(closedBranch)} . otherwise, ${branch}`.is((if_done, otherwise) => ({ if_done, otherwise })),
    say`${optional(ifDone(closedBranch))} ${optional(otherwise(closedBranch))} . when ${they} [do|does], ${opening('trigger')} ${runOn}`.is(
      (if_done, otherwise, when_done) => ({ if_done, otherwise, when_done }),
    ),
  );
}

/** In "each player may search ..., then shuffle", only those who search shuffle. */
function byTakersAlone(may: May): May {
  if (may.who === undefined || !isClass(may.who)) return may;
  const own = (said: Effect): Effect =>
    'who' in said && sameValue(said.who, may.who) ? { ...said, who: 'each' } : said;
  return { ...may, effects: may.effects.map(own) };
}

function offering(isYou: boolean, player: readonly string[]): Phrase<Effect> {
  const who = convert<Subject, Subject>(actor, {
    read: (said) => ((said === 'you') === isYou ? said : undefined),
    print: (said) => said,
  });
  const said = say`${who} may [|choose to] ${henceforth({ infinitive: true })} ${offer} ${consequences(player)}`.is(
    (who, effects, rest): May => ({ do: 'may', who, effects, ...rest }),
  );
  return amended(said, byTakersAlone);
}

interface Unless {
  readonly penalty: Effect;
  readonly who: Subject;
  readonly price: Effect;
}

const PRICES: readonly string[] = [...COST_VERBS, 'pay'];

/** After "unless", {X} has the value that it was given before. */
const PAY_X: Effect = { do: 'pay', mana: '{1}', amount: { of: 'x' } };

function subjectOf(said: Effect): Subject | undefined {
  return 'subject' in said ? said.subject : undefined;
}

/** The penalty is spoken first, so it declares the target that the definition declares in `who`. */
function swapDeclaration(said: Unless): Unless {
  const { penalty, who } = said;
  const subject = subjectOf(penalty);
  const isController = typeof who === 'object' && 'controller_of' in who;
  const named = isController ? who.controller_of : who;
  if (subject === undefined || !('subject' in penalty) || !sameValue(laterName(subject), laterName(named))) return said;
  return { ...said, who: isController ? { controller_of: subject } : subject, penalty: { ...penalty, subject: named } };
}

export const unless: Phrase<Effect> = convert<Unless, Effect>(
  say`${clause} unless ${opening('stop')} ${actor} ${payment}`.is((penalty, who, price) => ({ penalty, who, price })),
  {
    read(said) {
      const { penalty, who, price } = swapDeclaration(said);
      // "Can't attack unless its controller pays" is paid as it attacks, and "an opponent" is any of them.
      if ((penalty.do === 'modify' && penalty.change.rules) || (isRecord(who) && 'choose' in who)) return undefined;
      return {
        do: 'may',
        who,
        effects: [sameValue(without(price, 'as'), { do: 'pay', mana: '{X}' }) ? PAY_X : price],
        otherwise: [penalty],
      };
    },
    print(may) {
      if (may.do !== 'may') return undefined;
      const [[price], [penalty], who = 'you'] = [may.effects, may.otherwise ?? [], may.who];
      if (!price || !penalty || !PRICES.includes(price.do)) return undefined;
      const said = swapDeclaration({
        penalty,
        who,
        price: sameValue(price, PAY_X) ? { do: 'pay', mana: '{X}' } : price,
      });
      const declared = laterName(said.who);
      const isEarly = (node: unknown): boolean =>
        node === 'each' || (declared !== said.who && sameValue(node, declared));
      return contains(said.penalty, isEarly) ? undefined : said;
    },
  },
);

const pronoun = wording(['they', 'that player', 'he or she'], () => 0);

/** "Each opponent loses 3 life unless they discard a card". */
const eachUnless: Phrase<Effect> = readAs(
  say`${clause} unless ${pronoun} ${payment}`.is((penalty, price) => ({ penalty, price })),
  ({ penalty, price }) =>
    'who' in penalty && penalty.who !== undefined && isClass(penalty.who) && price.do !== 'pay'
      ? { do: 'may', who: penalty.who, effects: [price], otherwise: [{ ...penalty, who: 'each' }] }
      : undefined,
);

/** With nothing that hangs on it. */
export const plainOffer: Phrase<Effect> = defaulting<Effect>(
  say`${actor} may ${henceforth({ infinitive: true })} ${offered}`.is((who, effects) => ({
    do: 'may',
    who,
    effects,
  })),
  () => ({ who: 'you' }),
);

const ASKED = { opponent: 'opponent', player: 'player' } as const;
const anyOf = after(
  say`any ${table(ASKED)}`.is((all) => ({ class: all })),
  (context, who) => ({ ...context, actor: who, doer: { ...YOU, subject: 'each', plural: false } }),
);

/** Each is asked in turn, whatever the others have chosen (CR 101.4). */
export const openOffer: Phrase<readonly Effect[]> = readAs(
  say`${anyOf} may ${payment} . if ${oneOf<Bound>(words('a player does', { min: 1 }), words('no [one|player] does', { max: 0 }))}, ${branch}`.is(
    (who, price, is, effects) => ({ who, price, is, effects }),
  ),
  ({ who, price, is, effects }) =>
    price.do === 'sacrifice' && price.as !== undefined
      ? [
          { do: 'may', who, effects: [price] },
          { do: 'if', condition: { amount: { of: 'this_way', ref: price.as }, is }, effects },
        ]
      : undefined,
);

export const may: Phrase<Effect> = defaulting<Effect>(
  oneOf(eachUnless, unless, offering(true, ['you']), offering(false, ['they', 'that player', 'the player'])),
  () => ({ who: 'you' }),
);
