// Events, for triggers ("dies") and for replacements ("would die").
import type { Filter, Subject } from '../../language/axes.ts';
import type { EventKind, EventPattern } from '../../language/event.ts';
import type { Step } from '../../language/vocabulary.ts';
import { introduceEvent } from '../discourse.ts';
import { convert, flag, oneOf, only, optional, prefer, table } from '../kit/choice.ts';
import type { Setting } from '../kit/context.ts';
import type { Phrase, Wording } from '../kit/phrase.ts';
import { after, floating, hinted, lands, within } from '../kit/scope.ts';
import { constant, say, silent, wording, words } from '../kit/template.ts';
import { discardedSelf } from './action.ts';
import { aside, its, leading, plural, singular } from './agreement.ts';
import { noun, possessive, something } from './forward.ts';
import { counterKind } from './lexicon.ts';
import { anyZone, ownedZone, whose } from './place.ts';
import { selection, someone, topical } from './subject.ts';

type Role = Subject | undefined;
type Details = Omit<EventPattern, 'event'>;

const oneOrMore: Wording = silent(say`one or more ${lands('one_or_more', true)}`.is(() => undefined));
const batch: Phrase<Subject> = topical(say`${oneOrMore} ${plural(selection)}`.is((members) => ({ class: members })));

/** The words for a role that is left out, and so matches anything. */
function unspecified(text: string, like: Subject): Phrase<undefined> {
  const said = after(words(text, undefined), (context) => ({
    ...context,
    topic: { subject: like, kind: 'permanent', plural: text.startsWith('one or more'), zone: 'battlefield' },
  }));
  return text.startsWith('one or more') ? say`${silent(said)} ${lands('one_or_more', true)}`.is(() => undefined) : said;
}

function anything(word: string): Phrase<undefined> {
  return oneOf(unspecified(`one or more ${word}s`, { class: 'any' }), unspecified(`a ${word}`, { class: 'any' }));
}

/** In "enters or dies", the second verb has the subject of the first. */
const sameDoer: Phrase<Subject> = only(
  ({ link }) => link === 'and',
  convert<null, Subject>(words('', null), { read: (_, { doer }) => doer.subject, print: () => null }),
);

function subjectIn(setting: Setting, word: string): Phrase<Role> {
  const said = oneOf<Role>(anything(word), batch, hinted('point', someone));
  return oneOf<Role>(sameDoer, within({ setting }, leading(said)));
}

function objectIn(setting: Setting, word: string): Phrase<Role> {
  return aside(within({ setting }, oneOf<Role>(anything(word), batch, something)));
}

const subject = subjectIn('battlefield', 'object');
const permanent = objectIn('battlefield', 'object');
const card = objectIn('cards', 'card');
const spell = objectIn('battlefield', 'spell');
const other = aside(something);

const player: Phrase<EventPattern['player']> = oneOf<EventPattern['player']>(
  sameDoer,
  leading(
    oneOf<EventPattern['player']>(
      unspecified('a player', { class: 'player' }),
      after(words('an opponent', 'opponent'), (context) => ({
        ...context,
        topic: { subject: { class: 'opponent' }, kind: 'player', plural: false, zone: 'battlefield' },
      })),
      someone,
    ),
  ),
);

const controlled = optional(table({ you: 'you control', opponent: 'an opponent controls' }));
const anySource = within({ setting: 'sources' }, other);

const cause: Phrase<Details> = oneOf<Details>(
  say`a spell or ability ${controlled}`.is((source_controller) => ({ source_controller })),
  say`${anySource} ${controlled}`.is((source, source_controller) => ({ source, source_controller })),
);
const namedCause = prefer<Details>((details) => Object.keys(details).length > 0, cause);

/** Whatever an event's own phrase leaves unsaid. */
const besides: Phrase<Details> = oneOf<Details>(
  words('', {}),
  say`${optional(say`from ${anyZone}`.is((zone) => zone))} ${optional(say`into ${anyZone}`.is((zone) => zone))} ${optional(
    say`by the action of ${oneOf<'opponent' | Subject>(words('an opponent', 'opponent'), other)}`.is((who) => who),
  )} ${oneOf<Details>(
    words('', {}),
    say`because of ${cause}`.is((said) => said),
  )}`.is((from, to, player, said) => ({ ...said, from, to, player })),
);

type Core = Phrase<EventPattern>;

/** "A card" or "one or more cards", of which the verb says whose they are and where. */
const cards: Phrase<Filter> = leading(
  within(
    { setting: 'cards' },
    oneOf(
      after(
        say`${oneOrMore} ${plural(noun)}`.is((filter) => filter),
        (context) => ({ ...context, topic: { ...context.topic, plural: true } }),
      ),
      after(
        say`a ${singular(noun)}`.is((filter) => filter),
        (context) => ({ ...context, topic: { ...context.topic, plural: false } }),
      ),
    ),
  ),
);
const origin = oneOf(
  words('from anywhere', undefined),
  say`from ${anyZone}`.is((zone) => zone),
);
const notThis = prefer<Role>((said) => said !== 'this', subject);

const zoneChange: Core = oneOf<EventPattern>(
  say`${subject} enter<s> [|the battlefield] ${besides}`.is((subject, more) => ({
    event: 'move',
    subject,
    to: 'battlefield',
    ...more,
  })),
  say`${subject} die<s> ${besides}`.is((subject, more) => ({
    event: 'move',
    subject,
    from: 'battlefield',
    to: 'graveyard',
    ...more,
  })),
  say`${cards} leave<s> ${whose} ${ownedZone} ${besides}`.is((filter, owner, zone, more) => ({
    event: 'move',
    subject: { class: { ...filter, zone, owner } },
    from: zone,
    ...more,
  })),
  say`${constant(subject, 'this')} <is|are|be> put into ${anyZone} from anywhere ${lands('zone', 'anywhere')} ${besides}`.is(
    (to, more) => ({ event: 'move', subject: 'this', to, ...more }),
  ),
  say`${notThis} <is|are|be> put into ${anyZone} ${origin} ${besides}`.is((subject, to, from, more) => ({
    event: 'move',
    subject,
    to,
    from,
    ...more,
  })),
  say`${subject} <is|are|be> put into ${anyZone} ${besides}`.is((subject, to, more) => ({
    event: 'move',
    subject,
    to,
    ...more,
  })),
  say`${subject} leave<s> ${anyZone} ${besides}`.is((subject, from, more) => ({
    event: 'move',
    subject,
    from,
    ...more,
  })),
  say`${subject} change<s> zones ${besides}`.is((subject, more) => ({ event: 'move', subject, ...more })),
);

/** A player does something to an object. */
function deed(event: EventKind, verb: string, what: Phrase<Role>): Core {
  const does = silent(words(verb, undefined));
  const causes =
    say`${leading(after(namedCause, (context) => ({ ...context, topic: { ...context.topic, plural: false } })))} cause<s>`.is(
      (said) => said,
    );
  const whom = oneOf<EventPattern['player']>(words('a player', undefined), words('an opponent', 'opponent'), other);
  return oneOf<EventPattern>(
    say`${causes} ${whom} to ${silent(within({ infinitive: true }, does))} ${what}`.is((said, player, subject) => ({
      event,
      player,
      subject,
      ...said,
    })),
    say`${player} ${does} ${what} ${besides}`.is((player, subject, more) => ({ event, player, subject, ...more })),
  );
}

function happens(event: EventKind, who: Phrase<Role>, text: string): Core {
  return say`${who} ${silent(words(text, undefined))} ${besides}`.is((subject, more) => ({ event, subject, ...more }));
}

function does(event: EventKind, text: string): Core {
  return say`${player} ${silent(words(text, undefined))} ${besides}`.is((player, more) => ({ event, player, ...more }));
}

const manaAbility = optional(oneOf(words("that's a mana ability", true), words("that isn't a mana ability", false)));
const tokens: Phrase<Filter | undefined> = oneOf<Filter | undefined>(
  anything('token'),
  say`${oneOrMore} ${plural(noun)}`.is((filter) => filter),
  say`a ${singular(noun)}`.is((filter) => filter),
);

const playerEvent: Core = oneOf<EventPattern>(
  deed('sacrifice', 'sacrifice<s>', objectIn('battlefield', 'permanent')),
  deed('discard', 'discard<s>', oneOf<Role>(discardedSelf, objectIn('hand', 'card'))),
  deed('mill', 'mill<s>', card),
  deed('draw', 'draw<s>', card),
  deed('play', 'play<s>', objectIn('battlefield', 'card')),
  deed('cast', 'cast<s>', spell),
  say`${player} create<s> ${tokens} ${besides}`.is((player, token, more) => ({
    event: 'create',
    player,
    token,
    ...more,
  })),
  say`${player} activate<s> an ability ${optional(say`of ${other}`.is((said) => said))} ${manaAbility} ${besides}`.is(
    (player, subject, mana_ability, more) => ({ event: 'activate', player, subject, mana_ability, ...more }),
  ),
  does('gain_life', 'gain<s> life'),
  does('lose_life', 'lose<s> life'),
  does('scry', '<scries|scry>'),
  does('shuffle', 'shuffle<s> [a|your|their] library'),
  does('lose_game', 'lose<s> the game'),
);

export const combat: Phrase<boolean | undefined> = optional(oneOf(words('combat', true), words('noncombat', false)));
export const damageSource: Phrase<Details> = oneOf<Details>(
  say`a source ${table({ you: 'you control', opponent: 'an opponent controls' })}`.is((source_controller) => ({
    source_controller,
  })),
  say`${anySource} ${controlled}`.is((source, source_controller) => ({ source, source_controller })),
);
const dealer = subjectIn('sources', 'source');
const toWhat = optional(say`to ${aside(oneOf(batch, something))}`.is((said) => said));
const byWhat = oneOf<Details>(
  words('', {}),
  say`by ${damageSource}`.is((said) => said),
);
const counterOf = oneOf(
  say`${oneOrMore} ${optional(counterKind)} counters are`.is((kind) => kind),
  say`a ${optional(counterKind)} counter ${wording(['is', 'would be'], ({ mood }) => Number(mood === 'would'))}`.is(
    (kind) => kind,
  ),
);

const objectEvent: Core = oneOf<EventPattern>(
  say`${prefer<Role>((said) => said !== undefined, dealer)} deal<s> ${combat} damage ${toWhat}`.is(
    (source, combat, subject) => ({ event: 'damage', source, combat, subject }),
  ),
  say`${subjectIn('battlefield', 'permanent or player')} <is|are|be> dealt ${combat} damage ${byWhat}`.is(
    (subject, combat, said) => ({ event: 'damage', subject, combat, ...said }),
  ),
  happens('destroy', subject, '<is|are|be> destroyed'),
  happens('counter', subjectIn('battlefield', 'spell'), '<is|are|be> countered'),
  happens('tap', subject, 'become<s> tapped'),
  happens('untap', subject, 'become<s> untapped'),
  happens('transform', subject, 'transform<s>'),
  say`${counterOf} put on ${permanent} ${besides}`.is((counter, subject, more) => ({
    event: 'put_counters',
    counter,
    subject,
    ...more,
  })),
  say`${counterOf} removed from ${permanent} ${besides}`.is((counter, subject, more) => ({
    event: 'remove_counters',
    counter,
    subject,
    ...more,
  })),
  say`${subject} become<s> attached ${optional(say`to ${other}`.is((said) => said))} ${besides}`.is(
    (subject, source, more) => ({ event: 'attach', subject, source, ...more }),
  ),
  say`${subject} become<s> the target of ${cause}`.is((subject, said) => ({ event: 'target', subject, ...said })),
  happens('target', subject, 'become<s> a target'),
  say`${subject} attack<s> ${optional(other)} ${besides}`.is((subject, source, more) => ({
    event: 'attack',
    subject,
    source,
    ...more,
  })),
  say`${subject} block<s> ${optional(other)} ${besides}`.is((subject, source, more) => ({
    event: 'block',
    subject,
    source,
    ...more,
  })),
  say`${subject} become<s> blocked ${optional(say`by ${other}`.is((said) => said))} ${besides}`.is(
    (subject, source, more) => ({ event: 'blocked', subject, source, ...more }),
  ),
  say`${subjectIn('battlefield', 'permanent or player')} <is|are|be> dealt ${combat} damage ${besides}`.is(
    (subject, combat, more) => ({ event: 'damage', subject, combat, ...more }),
  ),
);

const stepName: Phrase<Step> = table<Step>({
  untap: 'untap step',
  upkeep: 'upkeep',
  draw: 'draw step',
  main1: '[first|precombat] main phase',
  begin_combat: 'combat',
  declare_attackers: 'declare attackers step',
  declare_blockers: 'declare blockers step',
  first_strike_damage: 'first-strike damage step',
  combat_damage: 'combat damage step',
  end_combat: 'end of combat step',
  main2: '[second|postcombat] main phase',
  end: 'end step',
  cleanup: 'cleanup step',
});
const anyStep = oneOf<Step | undefined>(words('step', undefined), stepName);

const isNext = ({ mood }: { readonly mood: string }): boolean => mood === 'next';
const activePlayer = oneOf<EventPattern['player']>(words("each opponent's", 'opponent'), aside(possessive));
const whoseStep: Phrase<EventPattern['player']> = oneOf<EventPattern['player']>(
  only(
    isNext,
    oneOf<EventPattern['player']>(
      words('the next', undefined),
      say`${whose} next`.is((who) => who),
    ),
  ),
  only(
    (context) => !isNext(context),
    oneOf<EventPattern['player']>(words("[each|each player's|the]", undefined), activePlayer),
  ),
);

const beginning: Core = oneOf<EventPattern>(
  only(
    (context) => !isNext(context),
    say`at the beginning of combat on ${activePlayer} turn`.is((player) => ({
      event: 'step',
      step: 'begin_combat',
      player,
    })),
  ),
  say`at the beginning of ${whoseStep} ${anyStep} ${besides}`.is((player, step, more) => ({
    event: 'step',
    step,
    player,
    ...more,
  })),
);

function complete(core: Core): Core {
  return oneOf(after(floating('one_or_more', core, flag('one or more times at once')), introduceEvent));
}

/** A step, with its own "at". */
export const stepEvent: Core = complete(beginning);

/** Any event as a clause, in the context's mood. */
export const event: Core = complete(
  oneOf<EventPattern>(
    zoneChange,
    playerEvent,
    objectEvent,
    say`${player} begin<s> ${its} ${anyStep} ${besides}`.is((player, step, more) => ({
      event: 'step',
      step,
      player,
      ...more,
    })),
  ),
);
