import type { ReactNode } from 'react';
import { loyaltyOf, type Shown } from './words.ts';

/** A number that differs from the printed one points up or down, as well as changing colour. */
function Figure({ now, printed }: { now: number | null; printed: string | null }): ReactNode {
  const change = now === null || printed === null ? 0 : now - Number(printed);
  return (
    <span className={change > 0 ? 'figure raised' : change < 0 ? 'figure lowered' : 'figure'}>{now ?? printed}</span>
  );
}

/** Power and toughness, or loyalty. */
export function Size({ of }: { of: Shown }): ReactNode {
  const loyalty = loyaltyOf(of);
  const [power, toughness] = 'power' in of ? [of.power, of.toughness] : [null, null];
  const isVehicle = !of.types.includes('creature') && of.printedPower !== null && of.typeLine.includes('Vehicle');
  const isCreature = 'power' in of ? power !== null : of.printedPower !== null;
  return (
    <>
      {(isCreature || isVehicle) && (
        <span className={isVehicle ? 'size dormant' : 'size'}>
          <Figure now={power} printed={of.printedPower} />/<Figure now={toughness} printed={of.printedToughness} />
        </span>
      )}
      {loyalty !== null && <span className="size loyalty">{loyalty}</span>}
    </>
  );
}
