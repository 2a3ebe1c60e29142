// What the table shows of commanders (CR 903).
import type { ReactNode } from 'react';
import type { WireObject, WireView } from '../../../protocol/wire/view.ts';
import { ManaText } from '../../card/Mana.tsx';

const LETHAL = 21;
const DIRE = 15;

export function Crown(): ReactNode {
  return (
    <svg className="crown" viewBox="0 0 12 10" aria-hidden="true">
      <path d="M0 1.5 3.3 4.6 6 0l2.7 4.6L12 1.5 10.8 10H1.2z" />
    </svg>
  );
}

export function isInCommandZone({ isCommander, zone }: WireObject): boolean {
  return isCommander && zone === 'command';
}

/** For a screen reader. */
export function commanderWords(object: WireObject): string | false {
  if (!isInCommandZone(object)) return object.isCommander && 'commander';
  return `commander, in the command zone${object.tax > 0 ? `, costs ${object.tax} more` : ''}`;
}

export function Tax({ of: { tax } }: { of: WireObject }): ReactNode {
  return (
    tax > 0 && (
      <span className="tax">
        <ManaText text={`+{${tax}}`} />
      </span>
    )
  );
}

interface Wound {
  readonly owner: number;
  readonly commander: string;
  readonly hasPartner: boolean;
  readonly amount: number;
}

/** The combat damage that each commander has dealt to this seat. */
export function woundsOf({ players }: WireView, seat: number): Wound[] {
  return players.flatMap(({ seat: owner, commanders }) =>
    commanders
      .map(({ name, damage }) => ({
        owner,
        commander: name,
        hasPartner: commanders.length > 1,
        amount: damage[seat] ?? 0,
      }))
      .filter(({ amount }) => amount > 0),
  );
}

export function woundText({ owner, commander, amount }: Wound, names: readonly string[]): string {
  return `${amount} of ${LETHAL} commander damage from ${names[owner]}'s ${commander}`;
}

/** Two seats may have the same commander, so each is known by its owner. */
export function Wounds({ wounds, names }: { wounds: readonly Wound[]; names: readonly string[] }): ReactNode {
  if (wounds.length === 0) return null;
  return (
    <div className="wounds" aria-hidden="true">
      {wounds.map((wound) => (
        <span
          key={`${wound.owner} ${wound.commander}`}
          className="wound"
          title={woundText(wound, names)}
          data-dire={wound.amount >= DIRE || undefined}
        >
          <Crown />
          <bdi>
            {names[wound.owner]}
            {wound.hasPartner && `: ${wound.commander.split(',')[0]}`}
          </bdi>
          <span>
            <b>{wound.amount}</b>
            <span className="of-lethal">/{LETHAL}</span>
          </span>
        </span>
      ))}
    </div>
  );
}

/** A player's own commanders with their tax, wherever they are, and the damage from everyone's. */
export function commanderNotes(view: WireView, seat: number, names: readonly string[]): string[] {
  return [
    ...(view.players[seat]?.commanders ?? []).map(
      ({ name, tax }) => `Commander: ${name}. ${tax > 0 ? `Its tax is {${tax}}` : 'It has no tax yet'}.`,
    ),
    ...woundsOf(view, seat).map((wound) => `${woundText(wound, names)}.`),
  ];
}
