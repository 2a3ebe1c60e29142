import type { ReactNode } from 'react';
import type { Offer, WireAnswer } from '../../../protocol/wire/decision.ts';
import type { WireObject } from '../../../protocol/wire/view.ts';
import { Card } from '../../card/Card.tsx';
import { Glossary } from '../../card/Glossary.tsx';
import { nameOf } from '../../card/words.ts';
import { Dialog } from '../../controls/Dialog.tsx';
import { OptionControl } from './OptionControl.tsx';

interface AbilitiesProps {
  readonly object: WireObject;
  readonly offers: readonly Offer[];
  readonly answer: (answer: WireAnswer) => void;
  readonly onClose: () => void;
}

/** A card, the things that can be done with it, and what its keywords mean. */
export function BesideCard({ card, children }: { card: WireObject; children: ReactNode }): ReactNode {
  return (
    <div className="abilities">
      <Card face={card} />
      <div className="beside-card">
        {children}
        <Glossary of={card} />
      </div>
    </div>
  );
}

export function Abilities({ object, offers, answer, onClose }: AbilitiesProps): ReactNode {
  const take = ([value]: readonly string[]): void => {
    const offer = offers[Number(value)];
    if (offer !== undefined) answer(offer.answer);
  };
  return (
    <Dialog title={nameOf(object)} onClose={onClose} wide>
      <BesideCard card={object}>
        <OptionControl
          options={offers.map(({ label }, index) => ({ value: String(index), label }))}
          values={null}
          onChange={take}
        />
      </BesideCard>
    </Dialog>
  );
}
