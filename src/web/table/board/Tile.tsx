import { memo, type ReactNode } from 'react';
import type { WireObject } from '../../../protocol/wire/view.ts';
import { Emblem } from '../../card/Emblem.tsx';
import { frameOf } from '../../card/frame.ts';
import { Pip } from '../../card/Mana.tsx';
import { Size } from '../../card/Size.tsx';
import { countersOf, describe, keywordsOf, nameOf } from '../../card/words.ts';
import { useAttention } from './attention.ts';
import { Crown, commanderWords, isInCommandZone, Tax } from './Commanders.tsx';
import { pressable } from './marks.ts';
import type { Pile } from './piles.ts';

function Badges({ object }: { object: WireObject }): ReactNode {
  return (
    <span className="badges">
      {object.faceDown && object.card !== null && <span className="badge secret">{object.card}</span>}
      {keywordsOf(object).map((keyword) => (
        <span key={keyword} className="badge keyword">
          {keyword}
        </span>
      ))}
      {object.marks.map((mark) => (
        <span key={mark} className="badge mark">
          {mark}
        </span>
      ))}
      {countersOf(object).map(({ counter, count }) => (
        <span key={counter} className="badge counter">
          {count} × {counter}
        </span>
      ))}
      {object.chosen.map((word) => (
        <span key={word} className="badge counter">
          {word}
        </span>
      ))}
      {object.isAttacking && <span className="badge attacks">{object.blocked ? 'Blocked' : 'Attacking'}</span>}
      {object.damage > 0 && <span className="badge damage">{object.damage} damage</span>}
    </span>
  );
}

function Attachment({ pile: { top, ids, mark }, host }: { pile: Pile; host: WireObject }): ReactNode {
  const isHeld = top.zone === 'exile';
  const heldWords = top.exiledWith === host.id ? `exiled with ${nameOf(host)}` : 'exiled';
  return (
    <button
      {...pressable(ids, mark, [describe(top), isHeld ? heldWords : `attached to ${nameOf(host)}`])}
      className="attachment"
      data-held={isHeld || undefined}
      style={frameOf(top)}
      data-moves={top.name}
    >
      {isHeld && <small>Exiled </small>}
      {nameOf(top)}
    </button>
  );
}

interface TileProps {
  readonly pile: Pile;
  readonly takesPiles: boolean;
}

function PermanentTile({ pile, takesPiles }: TileProps): ReactNode {
  const { top, ids, mark, note, attachments } = pile;
  const paying = useAttention(({ taps }) => (taps.length === 0 ? 0 : ids.filter((id) => taps.includes(id)).length));
  const isSpent = useAttention(({ sacrifices }) => sacrifices.some((id) => ids.includes(id)));
  const isLand = top.types.includes('land');
  return (
    <li
      className="pile"
      style={frameOf(top)}
      data-many={ids.length > 1 || undefined}
      data-attacking={top.isAttacking || undefined}
    >
      <button
        {...pressable(ids, mark, [ids.length > 1 && `${ids.length} of`, describe(top), commanderWords(top), note])}
        className="tile"
        data-moves={top.name}
        data-tapped={top.tapped || undefined}
        data-paying={paying > 0 || undefined}
      >
        <span className="tile-name">
          {top.isCommander && <Crown />}
          {nameOf(top)}
        </span>
        <span className="tile-art">
          <Emblem name={top.name} isLand={isLand} />
          {!isInCommandZone(top) && <Badges object={top} />}
        </span>
        <span className="tile-foot">
          {isInCommandZone(top) && <span className="zone-label">Command zone</span>}
          {ids.length > 1 && <span className="tile-count">×{ids.length}</span>}
          {top.tapped && <span className="state tapped" title="Tapped" />}
          {top.sick && <span className="state sick" title="Summoning sick" />}
          {paying > 0 && (
            <span className="badge paying">
              {isSpent ? 'sacrifice' : 'tap'} {paying}
            </span>
          )}
          <span className="tile-figures">
            {top.power === null &&
              top.produces.length <= 2 &&
              top.produces.map((letter) => <Pip key={letter} symbol={letter} />)}
            {isInCommandZone(top) ? <Tax of={top} /> : <Size of={top} />}
          </span>
        </span>
      </button>
      {attachments.map((attachment) => (
        <Attachment key={attachment.top.id} pile={attachment} host={top} />
      ))}
      {takesPiles && mark !== null && ids.length > 1 && (
        <button
          type="button"
          className="whole-pile"
          data-ids={ids.join(' ')}
          data-whole
          aria-label={`All ${ids.length}: ${nameOf(top)}`}
        >
          All {ids.length}
        </button>
      )}
    </li>
  );
}

export const Tile = memo(
  PermanentTile,
  (a, b) =>
    a.pile.likeness === b.pile.likeness && a.takesPiles === b.takesPiles && a.pile.ids.join() === b.pile.ids.join(),
);
