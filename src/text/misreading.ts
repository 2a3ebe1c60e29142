// Shapes that no card means. Reading gives one only where a word was tied to the wrong thing, so the text is refused.
import { DEFAULT_TARGET_NAME } from '../language/axes.ts';
import { isRecord, refersTo } from '../language/nodes.ts';
import { contains, type Fields, sameValue } from './kit/data.ts';

function fieldsOf(value: unknown): Fields {
  return isRecord(value) ? value : {};
}

/** In "its power is greater than this creature's or its toughness is ...", the second "its" is not the latest noun. */
function comparesWithItself({ amount, is, subject, matches }: Fields): boolean {
  if (isRecord(amount) && Object.values(fieldsOf(is)).some((bound) => sameValue(bound, amount))) return true;
  const sharesWithSubject = (node: unknown): boolean => sameValue(fieldsOf(fieldsOf(node).shares).with, subject);
  return subject !== undefined && contains(matches, sharesWithSubject);
}

/** In "each other token becomes a copy of that token", "that token" is not each of them. */
function copiesItself({ subject, change }: Fields): boolean {
  const { copy } = fieldsOf(change);
  return copy !== undefined && (sameValue(copy, subject) || (copy === 'each' && 'class' in fieldsOf(subject)));
}

/** A permanent has one controller (CR 110.2). */
function hasManyControllers({ change }: Fields): boolean {
  return 'class' in fieldsOf(fieldsOf(change).controller);
}

/** After "any number of target players each", "their" is each one's own, and the target's name is all of them. */
function poolsItsActors({ who, ...rest }: Fields): boolean {
  const { target, count = 1, as = DEFAULT_TARGET_NAME } = fieldsOf(who);
  if (target === undefined || count === 1 || sameValue(count, { up_to: 1 })) return false;
  return contains(rest, (node) => sameValue(node, { ref: as }));
}

/** "A creature with the greatest power among creatures they control" is one of those, and not any that ties. */
function picksOutsideItsField({ do: verb, subject }: Fields): boolean {
  const { choose, target, class: all } = fieldsOf(subject);
  const filter = fieldsOf(choose ?? target ?? all);
  return [filter.power, filter.toughness, filter.mana_value].some((bound) => {
    const extreme = fieldsOf(fieldsOf(bound).equals);
    const field = extreme.take === undefined ? {} : fieldsOf(fieldsOf(extreme.subject).class);
    // A player can sacrifice only their own (CR 701.21a).
    return Object.keys(field).some((key) => !(key in filter) && !(key === 'controller' && verb === 'sacrifice'));
  });
}

/** In "with the same name as another permanent", "another" is other than the one described, which no filter says. */
function sharesWithAnother({ target, choose }: Fields): boolean {
  const isOfAnother = (node: unknown): boolean =>
    fieldsOf(fieldsOf(fieldsOf(fieldsOf(node).shares).with).class).except_this === true;
  return contains(target ?? choose, isOfAnother);
}

/** In "target creature deals damage to any other target. Then sacrifice it", "it" is not what may be a player. */
function sacrificesAnyTarget({ effects }: Fields): boolean {
  const isSacrificed = (ref: unknown): boolean =>
    contains(effects, (node) => fieldsOf(node).do === 'sacrifice' && sameValue(fieldsOf(node).subject, { ref }));
  return contains(effects, (node) => isRecord(node) && node.target === 'any' && isSacrificed(node.as));
}

/** `rest` is whatever has not been moved, so it cannot leave out cards that have only been revealed. */
function sweepsUpItsPick({ effects }: Fields): boolean {
  const steps = stepsOf(effects);
  return steps.some(({ subject }, index) => {
    const { rest } = fieldsOf(subject);
    const before = steps[index - 1];
    return rest !== undefined && before?.do === 'reveal' && fieldsOf(fieldsOf(before.subject).choose).among === rest;
  });
}

/** The effects in order, with those of a `may` in its place. */
function stepsOf(effects: unknown): Fields[] {
  const all = Array.isArray(effects) ? effects.map(fieldsOf) : [];
  return all.flatMap((effect) =>
    effect.do === 'may' ? stepsOf([effect.effects, effect.if_done ?? []].flat()) : [effect],
  );
}

/** In "each creature deals damage equal to its power", "its" is neither an earlier target nor this object. */
function dealsAnothersPower({ do: verb, source, amount }: Fields): boolean {
  const { subject } = fieldsOf(amount);
  return verb === 'damage' && 'class' in fieldsOf(source) && (subject === 'this' || 'ref' in fieldsOf(subject));
}

/** In "if this spell was kicked, it deals damage", "it" is not an earlier target. */
function lendsItsDamage({ condition, effects }: Fields): boolean {
  const { subject, matches } = fieldsOf(condition);
  const [first] = stepsOf(effects);
  const isKicked = subject === 'this' && 'paid' in fieldsOf(matches);
  return isKicked && first?.do === 'damage' && 'ref' in fieldsOf(first.source);
}

/** "That many" after a discard of any size is not the trigger's amount, nor is a second one the first one's result. */
function countsTheWrongThing({ effects }: Fields): boolean {
  const steps = stepsOf(effects);
  return steps.some(({ amount }, index) => {
    const [{ of, ref }, before = {}] = [fieldsOf(amount), steps[index - 1]];
    const isOpenEnded = 'class' in fieldsOf(before.subject) || fieldsOf(before.subject).count === 'any';
    if (of === 'event') return (before.do === 'discard' || before.do === 'sacrifice') && isOpenEnded;
    return of === 'this_way' && before.as === ref && before.do === 'put_counters' && isRecord(before.amount);
  });
}

/** An Aura's trigger on its host works on the battlefield, wherever it then finds the Aura (CR 113.6m). */
function watchesItsHostFromAfar({ zone, when }: Fields): boolean {
  return zone !== undefined && fieldsOf(when).subject === 'attached';
}

/** Each attacker has its own defending player (CR 508.5), and a static ability's condition is read once for all. */
function sharesOneDefender({ kind, subject, while: condition }: Fields): boolean {
  return (
    kind === 'static' && 'class' in fieldsOf(subject) && contains(condition, (node) => node === 'defending_player')
  );
}

/** "For each card, discard a card unless you sacrifice a permanent" is one choice, and not a round for each. */
function offersInRounds({ do: verb, effects }: Fields): boolean {
  const [step] = Array.isArray(effects) ? effects.map(fieldsOf) : [];
  return verb === 'for_each' && step?.do === 'may' && 'otherwise' in step && !contains(step, (node) => node === 'each');
}

/** After "you may return target card to the battlefield", "it" is the permanent, and so nothing if you decline. */
function followsWhatMayNotEnter({ effects }: Fields): boolean {
  const steps = Array.isArray(effects) ? effects.map(fieldsOf) : [];
  return steps.some((step, index) => {
    const [first] = step.do === 'may' ? stepsOf(step.effects) : [];
    const { target, as } = fieldsOf(first?.subject);
    const actsOnIt = (node: unknown): boolean =>
      'do' in fieldsOf(node) && sameValue(fieldsOf(node).subject, { ref: as });
    return first?.to === 'battlefield' && target !== undefined && contains(steps.slice(index + 1), actsOnIt);
  });
}

/** What is chosen for each of several is spoken of later. */
function forgetsItsChoices({ effects }: Fields): boolean {
  const isForgotten = ({ do: verb, subject, as }: Fields): boolean =>
    verb === 'choose' && 'choose' in fieldsOf(subject) && !refersTo(effects, as);
  return stepsOf(effects).some((step) => step.do === 'for_each' && stepsOf(step.effects).some(isForgotten));
}

const MISREADINGS: readonly ((node: Fields) => boolean)[] = [
  comparesWithItself,
  copiesItself,
  hasManyControllers,
  poolsItsActors,
  picksOutsideItsField,
  sharesWithAnother,
  sweepsUpItsPick,
  sacrificesAnyTarget,
  dealsAnothersPower,
  forgetsItsChoices,
  lendsItsDamage,
  countsTheWrongThing,
  watchesItsHostFromAfar,
  sharesOneDefender,
  offersInRounds,
  followsWhatMayNotEnter,
];

export function isMisread(value: unknown): boolean {
  return contains(value, (node) => isRecord(node) && MISREADINGS.some((test) => test(node)));
}
