import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { WirePlayer, WireView } from '../../../protocol/wire/view.ts';
import { ManaText } from '../../card/Mana.tsx';
import type { Mark } from '../choice/choice.ts';
import { pressable } from './marks.ts';
import { objectsOf } from './piles.ts';

export interface Sitter {
  readonly name: string;
  readonly isBot?: boolean;
  readonly isAway?: boolean;
  /** Milliseconds left, and the moment from which they are running down. */
  readonly clock?: { readonly left: number; readonly since: number | null };
}

export interface ZoneAddress {
  readonly seat: number;
  readonly zone: 'hand' | 'library' | 'graveyard' | 'exile';
}

function Clock({ left, since }: NonNullable<Sitter['clock']>): ReactNode {
  const [now, setNow] = useState(0);
  useEffect(() => {
    const timer = since === null ? undefined : setInterval(() => setNow(performance.now()), 250);
    return () => clearInterval(timer);
  }, [since]);
  const seconds = Math.max(0, Math.ceil((left - (since === null ? 0 : Math.max(0, now - since))) / 1000));
  return (
    <span
      className="clock"
      role="timer"
      data-running={since !== null || undefined}
      data-low={seconds < 60 || undefined}
    >
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </span>
  );
}

function LifeChange({ life }: { life: number }): ReactNode {
  const last = useRef(life);
  const [change, setChange] = useState(0);
  useEffect(() => {
    setChange(life - last.current);
    last.current = life;
    const timer = setTimeout(() => setChange(0), 1800);
    return () => clearTimeout(timer);
  }, [life]);
  return (
    change !== 0 && (
      <span className={change > 0 ? 'life-change gained' : 'life-change'}>
        {change > 0 ? `+${change}` : `−${-change}`}
      </span>
    )
  );
}

interface PlaqueProps {
  readonly player: WirePlayer;
  readonly sitter: Sitter;
  readonly view: WireView;
  readonly mark: Mark;
  readonly onZone: (address: ZoneAddress) => void;
}

export function Plaque({ player, sitter, view, mark, onZone }: PlaqueProps): ReactNode {
  const { seat, life, lost, pool, counters, effects } = player;
  const hasPriority = view.waitingFor === seat;
  const isActive = view.active === seat && view.turn > 0;
  const status = lost ? 'out' : sitter.isAway ? 'away' : hasPriority ? 'to act' : null;
  const zones = [
    { zone: 'hand', label: 'Hand', size: player.handSize },
    { zone: 'library', label: 'Library', size: player.librarySize },
    { zone: 'graveyard', label: 'Grave', size: player.graveyard.length },
    { zone: 'exile', label: 'Exile', size: objectsOf(view, view.exile).filter(({ owner }) => owner === seat).length },
  ] as const;
  return (
    <div
      className="plaque"
      data-active={isActive || undefined}
      data-priority={hasPriority || undefined}
      data-lost={lost || undefined}
    >
      <button
        {...pressable([seat], mark, [sitter.name, `${life} life`, isActive && 'active player', status])}
        className="life"
      >
        {life}
        <LifeChange life={life} />
      </button>
      <div className="plaque-name">
        <bdi>{sitter.name}</bdi>
        {sitter.isBot && <span className="eyebrow">bot</span>}
        {status !== null && <span className="plaque-status">{status}</span>}
        {sitter.clock && <Clock {...sitter.clock} />}
        {counters.map(({ counter, count }) => (
          <span key={counter} className="badge counter">
            {count} {counter}
          </span>
        ))}
        {effects.length > 0 && <span className="badge keyword">effects</span>}
        {pool.length > 0 && (
          <span className="pool" title="Mana in the pool">
            {[...new Set(pool)].map((letter) => (
              <ManaText key={letter} text={`{${letter}}×${pool.filter((each) => each === letter).length} `} />
            ))}
          </span>
        )}
      </div>
      <div className="zones">
        {zones.map(({ zone, label, size }) => (
          <button
            key={zone}
            type="button"
            data-zone={`${seat} ${zone}`}
            aria-label={`${sitter.name}: ${zone}, ${size}`}
            onClick={() => onZone({ seat, zone })}
          >
            <b>{size}</b> {label}
          </button>
        ))}
      </div>
    </div>
  );
}
