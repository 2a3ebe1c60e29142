// "You may cast" and "you may play": what is permitted is the subject, though it does not lead the sentence.
import type { Effect } from '../../../language/ability.ts';
import type { Filter, Subject } from '../../../language/axes.ts';
import type { Rule } from '../../../language/rule.ts';
import { describe } from '../../discourse.ts';
import { convert, oneOf, only, prefer, provided, readAs, unprinted } from '../../kit/choice.ts';
import { contains, merge, without } from '../../kit/data.ts';
import type { Phrase, Wording } from '../../kit/phrase.ts';
import { after, hinted, lands, within } from '../../kit/scope.ts';
import { say, silent, wording, words } from '../../kit/template.ts';
import { topical } from '../nouns/selection.ts';
import { plural, singular } from '../words/agreement.ts';
import { group, noun, possessive } from '../words/forward.ts';
import { named, remember, self } from '../words/mention.ts';
import { statedDuration, thisTurn } from './duration.ts';
import type { Changed } from './modification.ts';
import { free } from './rule.ts';

/** What a card would be cast as, less the zone that "spell" implies. */
const spell: Phrase<Filter> = convert<Filter, Filter>(noun, {
  read: (said) => (said.zone === 'stack' ? without(said, 'zone') : undefined),
  print: (filter) => ({ ...filter, zone: 'stack' }),
});
const spells = plural(spell);
const landCards = provided(({ type, zone }) => type === 'land' && zone === undefined, plural(noun));

const landsOrAll = oneOf<Filter>(words('lands and cast spells', { type: 'any' }), landCards);

/** "Creature spells from among cards exiled with this artifact". */
function fromAmong(filter: Phrase<Filter>): Phrase<Subject> {
  const pool = provided(({ type, zone }) => type === 'any' && zone === 'exile', plural(noun));
  const both = say`${filter} from among ${pool}`.is((wanted, cards) => ({ wanted, cards }));
  return topical(
    readAs(both, ({ wanted, cards }) => {
      const merged = merge([wanted, without(cards, 'type')]);
      return merged && { class: merged };
    }),
  );
}

function fromTop(filter: Phrase<Filter>): Phrase<Subject> {
  return topical(
    say`${filter} from the top of your library`.is((said) => ({ class: { ...said, zone: 'library', is: { top: 1 } } })),
  );
}

const thisFromItsZone: Phrase<Subject> = after(
  topical(
    say`${self} from ${oneOf(
      say`your graveyard ${lands('zone', 'graveyard')}`.is(() => 'this'),
      say`exile ${lands('zone', 'exile')}`.is(() => 'this'),
    )}`.same(),
  ),
  remember,
);

const castable = oneOf<Subject>(
  only(({ lasting }) => lasting, thisFromItsZone),
  fromTop(spells),
  hinted('point', hinted('from', within({ setting: 'casting' }, group))),
  unprinted(group),
);

const LAND_ON_TOP: Filter = { type: 'land', zone: 'library', is: { top: 1 } };

const playable = oneOf<Subject>(
  fromTop(landsOrAll),
  say`lands and cast ${spells} from the top of your library`.is((said) => ({
    class: [LAND_ON_TOP, { ...said, zone: 'library', is: { top: 1 } }],
  })),
  unprinted(
    words('lands and cast spells from your graveyard', { class: { type: 'any', zone: 'graveyard', owner: 'you' } }),
  ),
  prefer((subject) => contains(subject, (node) => node === 'land'), castable),
  hinted('point', hinted('from', group)),
);
const cards = prefer((ref, context) => describe({ ref }, context).plural, named);

interface Permitted {
  readonly subject: Subject;
  readonly rule: 'may_cast' | 'may_play';
}

const anyPermitted: Phrase<Permitted> = oneOf<Permitted>(
  say`you may cast spells from among ${cards}`.is((ref) => ({ subject: { ref }, rule: 'may_cast' })),
  say`you may cast ${castable}`.is((subject) => ({ subject, rule: 'may_cast' })),
  say`you may cast ${fromAmong(spells)}`.is((subject) => ({ subject, rule: 'may_cast' })),
  say`you may play ${fromAmong(landsOrAll)}`.is((subject) => ({ subject, rule: 'may_play' })),
  say`you may play ${playable}`.is((subject) => ({ subject, rule: 'may_play' })),
);

// With no zone, "you may cast Dragon spells without paying" is a cost for any that could be cast, not a permission.
const permitted = provided(({ subject }, context) => describe(subject, context).zone !== 'stack', anyPermitted);

const byTopic = (...variants: string[]): Wording => wording(variants, ({ topic }) => Number(topic.plural));

// A card that leaves exile is a new object (CR 400.7), so this adds no limit.
const whileExiled: Wording = silent(
  say`for as long as ${byTopic('it remains', 'they remain', 'that card remains', 'those cards remain')} exiled ${lands('until', 'indefinitely')}`.is(
    () => undefined,
  ),
);
const span: Wording = silent(
  oneOf(
    only(({ topic }) => topic.zone === 'exile', whileExiled),
    statedDuration,
  ),
);

const anyMana = oneOf<readonly Rule[]>(
  words('', []),
  say`[, and|.] [mana of any type can be spent|you may spend mana as though it were mana of any type] to cast ${byTopic('it', 'them', 'that spell', 'those spells')}`.is(
    () => [{ rule: 'any_mana' }],
  ),
);

type Terms = readonly [permitted: Permitted, free: true | undefined, others: readonly Rule[]];

const granting: Phrase<Changed> = convert<Terms, Changed>(
  oneOf<Terms>(
    say`${permitted} ${free} ${span} ${anyMana}`.is((said, free, others) => [said, free, others]),
    unprinted(say`${permitted} ${span} ${free} ${anyMana}`.is((said, free, others) => [said, free, others])),
    unprinted(say`${whileExiled}, ${permitted} ${free} ${anyMana}`.is((said, free, others) => [said, free, others])),
  ),
  {
    read: ([{ subject, rule }, free, others]) => ({ subject, change: { rules: [without({ rule, free }), ...others] } }),
    print({ subject, change }) {
      const [first, ...others] = change.rules ?? [];
      if (first?.rule !== 'may_cast' && first?.rule !== 'may_play') return undefined;
      return [{ subject, rule: first.rule }, first.free, others];
    },
  },
);

const oneSpell: Phrase<Subject> = oneOf<Subject>(
  say`a ${fromTop(singular(spell))}`.same(),
  say`a ${hinted('from', within({ setting: 'casting' }, singular(noun)))}`.is((filter) => ({ class: filter })),
);

/** What follows "once each turn". */
export const oncePermitted: Phrase<Changed> = say`you may cast ${topical(oneSpell, false)} ${free}`.is(
  (subject, free) => ({ subject, change: { rules: [{ rule: 'may_cast', free, limit: 'once_each_turn' }] } }),
);

export function isPermission(said: Effect): boolean {
  return (
    said.do === 'modify' && (said.change.rules ?? []).some(({ rule }) => rule === 'may_cast' || rule === 'may_play')
  );
}

export const permission: Phrase<Changed> = oneOf<Changed>(
  // With no duration, "you may cast it" would be an offer made during the resolution.
  prefer<Changed>(
    ({ subject }, context) =>
      context.lasting || context.floating.until !== 'indefinitely' || describe(subject, context).zone === 'exile',
    granting,
  ),
  only(({ lasting }) => lasting, say`once each turn, ${oncePermitted}`.same()),
  say`you may cast ${castable} ${thisTurn} as though ${byTopic('it', 'they')} had flash`.is((subject) => ({
    subject,
    change: { rules: [{ rule: 'instant_timing' }] },
  })),
  say`you [can spend mana of any type|may spend mana as though it were mana of any type] to cast ${spells}`.is(
    (filter) => ({
      subject: { class: { ...filter, zone: 'stack' } },
      change: { rules: [{ rule: 'any_mana' }] },
    }),
  ),
  say`you may activate ${possessive} loyalty abilities [|on any player's turn] any time you could cast an instant`.is(
    (subject) => ({
      subject,
      change: { rules: [{ rule: 'instant_loyalty' }] },
    }),
  ),
  say`you may activate loyalty abilities of ${group} [|on any player's turn] any time you could cast an instant`.is(
    (subject) => ({
      subject,
      change: { rules: [{ rule: 'instant_loyalty' }] },
    }),
  ),
  say`you may play a land and cast a permanent spell of each permanent type from your graveyard`.is(() => ({
    subject: { class: { type: 'permanent', zone: 'graveyard', owner: 'you' } },
    change: { rules: [{ rule: 'may_play', limit: 'once_each_turn_per_type' }] },
  })),
);
