import type { ReactNode } from 'react';
import { prefer, usePreferences } from '../net/device.ts';
import { Check } from './Check.tsx';

export function ImagesSwitch(): ReactNode {
  const { cardImages } = usePreferences();
  return (
    <Check checked={cardImages} onChange={(checked) => prefer({ cardImages: checked })}>
      Card images <span className="quiet">(your browser loads them from Scryfall)</span>
    </Check>
  );
}
