// Restrictions and requirements whose subject does not lead the sentence.

import type { Effect } from '../../../language/ability.ts';
import type { Filter } from '../../../language/axes.ts';
import { isRecord } from '../../../language/nodes.ts';
import type { Rule } from '../../../language/rule.ts';
import { flag, oneOf, only, prefer, provided, table, unprinted } from '../../kit/choice.ts';
import { contains } from '../../kit/data.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { within } from '../../kit/scope.ts';
import { say, words } from '../../kit/template.ts';
import { plural } from '../words/agreement.ts';
import { doers, group, noun, possessive } from '../words/forward.ts';
import { self } from '../words/mention.ts';
import { thisTurn } from './duration.ts';
import type { Changed } from './modification.ts';

/** After "activated abilities". */
export const inactive: Phrase<Rule> = say`can't be activated ${thisTurn} ${flag("unless they're mana abilities")}`.is(
  (except_mana) => ({ rule: 'cant_be_activated', except_mana }),
);

const casters = oneOf<Filter['controller']>(
  words('[players|each player]', undefined),
  words('[your opponents|each opponent]', 'opponent'),
  doers,
);
const spells = provided(({ zone }) => zone === 'stack', within({ lasting: false }, plural(noun)));

const comparedWithThis = provided(
  (filter) => filter.type === 'creature' && contains(filter, (node) => node === 'this'),
  plural(noun),
);

export const prohibition: Phrase<Changed> = oneOf<Changed>(
  say`all creatures able to block ${group} ${thisTurn} do so`.is((subject) => ({
    subject,
    change: { rules: [{ rule: 'must_be_blocked', by: 'all' }] },
  })),
  prefer<Changed>(
    ({ subject }) => typeof subject === 'string',
    say`${possessive} activated abilities ${inactive}`.is((subject, rule) => ({ subject, change: { rules: [rule] } })),
  ),
  say`damage that would be dealt by ${group} can't be prevented`.is((subject) => ({
    subject,
    change: { rules: [{ rule: 'damage_cant_be_prevented' }] },
  })),
  say`activated abilities of sources with the chosen name ${inactive}`.is((rule) => ({
    subject: {
      class: [
        { type: 'permanent', name: 'chosen' },
        { type: 'any', name: 'chosen', zone: 'anywhere' },
      ],
    },
    change: { rules: [rule] },
  })),
  say`activated abilities of ${group} ${inactive}`.is((subject, rule) => ({ subject, change: { rules: [rule] } })),
  prefer<Changed>(
    ({ subject }) => contains(subject, (node) => isRecord(node) && 'controller' in node),
    say`${casters} can't cast ${spells}`.is((controller, filter) => ({
      subject: { class: { ...filter, controller } },
      change: { rules: [{ rule: 'cant_be_cast' }] },
    })),
  ),
  only(
    ({ lasting }) => lasting,
    oneOf<Changed>(
      say`${table({ player: 'each player', opponent: 'each opponent' })} can't cast more than one spell each turn`.is(
        (players) => ({
          subject: {
            class: {
              type: 'any',
              zone: 'stack',
              controller: {
                those: { class: players },
                if: { amount: { of: 'spells_cast', subject: 'each' }, is: { min: 1 } },
              },
            },
          },
          change: { rules: [{ rule: 'cant_be_cast' }] },
        }),
      ),
      unprinted(
        say`${comparedWithThis} can't block it`.is((by) => ({
          subject: 'this',
          change: { rules: [{ rule: 'cant_be_blocked', by }] },
        })),
      ),
      say`you may choose not to untap ${self} during your untap step`.is(() => ({
        subject: 'this',
        change: { rules: [{ rule: 'may_stay_tapped' }] },
      })),
      words('play with the top card of your library revealed', {
        subject: 'you',
        change: { rules: [{ rule: 'sees_top', revealed: true }] },
      }),
    ),
  ),
);

/** Each has a next turn of their own, and so an effect of their own. */
export const nextTurnProhibition: Phrase<Effect> =
  say`each opponent can't cast ${spells} during [that player's|their] next turn`.is((filter) => ({
    do: 'for_each',
    subject: { class: 'opponent' },
    effects: [
      {
        do: 'modify',
        subject: { class: { ...filter, controller: 'each' } },
        change: { rules: [{ rule: 'cant_be_cast' }] },
        until: { next_turn_of: 'each' },
      },
    ],
  }));
