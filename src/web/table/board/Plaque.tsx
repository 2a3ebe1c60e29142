import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { WirePlayer, WireView } from '../../../protocol/wire/view.ts';
import { ManaText } from '../../card/Mana.tsx';
import type { Mark } from '../choice/choice.ts';
import { GamesWon } from '../match/GamesWon.tsx';
import { Clock, type Time } from './Clock.tsx';
import { Wounds, woundsOf, woundText } from './Commanders.tsx';
import { pressable } from './marks.ts';
import { objectsOf } from './piles.ts';

export interface Sitter {
  readonly name: string;
  readonly isBot?: boolean;
  readonly isAway?: boolean;
  readonly clock?: Time;
  /** In a match of several games. */
  readonly gamesWon?: number;
}

export interface ZoneAddress {
  readonly seat: number;
  readonly zone: 'hand' | 'library' | 'graveyard' | 'exile';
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

/** CR 704.5c */
const LETHAL_POISON = 10;

function PlayerCounter({ counter, count }: WirePlayer['counters'][number]): ReactNode {
  if (counter === 'poison')
    return (
      <span className="badge counter poison">
        {count}/{LETHAL_POISON} poison
      </span>
    );
  if (counter === 'energy')
    return (
      <span className="pool" title="Energy">
        <ManaText text={`{E}×${count}`} />
      </span>
    );
  return (
    <span className="badge counter">
      {count} {counter}
    </span>
  );
}

interface PlaqueProps {
  readonly player: WirePlayer;
  readonly sitter: Sitter;
  /** Everyone's, by seat. */
  readonly names: readonly string[];
  readonly view: WireView;
  readonly mark: Mark;
  /** Their zones that hold a card which can be used now. */
  readonly inviting: readonly string[];
  readonly onZone: (address: ZoneAddress) => void;
}

export function Plaque({ player, sitter, names, view, mark, inviting, onZone }: PlaqueProps): ReactNode {
  const { seat, life, lost, pool, counters, titles, effects } = player;
  const hasPriority = view.waitingFor === seat;
  const isActive = view.active === seat && view.turn > 0;
  const status = lost ? 'out' : sitter.isAway ? 'away' : hasPriority ? 'to act' : null;
  const wounds = lost ? [] : woundsOf(view, seat);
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
        {...pressable([seat], mark, [
          sitter.name,
          `${life} life`,
          ...counters.map(({ counter, count }) => `${count} ${counter}`),
          ...titles,
          ...wounds.map((wound) => woundText(wound, names)),
          isActive && 'active player',
          status,
        ])}
        className="life"
      >
        {life}
        <LifeChange life={life} />
      </button>
      <div className="plaque-name">
        <bdi>{sitter.name}</bdi>
        {sitter.gamesWon !== undefined && <GamesWon count={sitter.gamesWon} />}
        {sitter.isBot && <span className="eyebrow">bot</span>}
        {status !== null && <span className="plaque-status">{status}</span>}
        {sitter.clock && <Clock {...sitter.clock} />}
        {counters.map((each) => (
          <PlayerCounter key={each.counter} {...each} />
        ))}
        {titles.map((title) => (
          <span key={title} className="badge mark">
            {title}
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
            data-inviting={(zone !== 'hand' && inviting.includes(zone)) || undefined}
            aria-label={`${sitter.name}: ${zone}, ${size}`}
            onClick={() => onZone({ seat, zone })}
          >
            <b>{size}</b> {label}
          </button>
        ))}
      </div>
      <Wounds wounds={wounds} names={names} />
    </div>
  );
}
