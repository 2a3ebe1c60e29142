import './match.css';
import { type ReactNode, useEffect, useId, useState } from 'react';
import type { Sideboarding } from '../../../protocol/wire/match.ts';
import type { Table } from '../../../protocol/wire/table.ts';
import type { Send, TableSnapshot } from '../../net/connection.ts';
import { Page } from '../../pages/Page.tsx';
import { PoolEditor } from '../../pool/PoolEditor.tsx';
import type { Pool } from '../../pool/pool.ts';
import { Clock } from '../board/Clock.tsx';
import { CommandButton } from '../CommandButton.tsx';
import { Chat } from '../Journal.tsx';
import { Concession } from './Concession.tsx';
import { isSameDeck, keepPlan, keptPlan, type Plan, poolAfter, sizeProblem, unchanged } from './plan.ts';
import { scoreText } from './score.ts';

interface SideboardPageProps {
  readonly snapshot: TableSnapshot;
  readonly table: Table;
  readonly seat: number;
  readonly sideboarding: Sideboarding;
  readonly send: Send;
  readonly onBack: () => void;
}

function FirstTurn({ playFirst, onChange }: { playFirst: boolean; onChange: (playFirst: boolean) => void }): ReactNode {
  const group = useId();
  return (
    <fieldset className="row">
      <legend className="unseen">Who takes the first turn</legend>
      {[true, false].map((value) => (
        <label key={String(value)} className="check">
          <input type="radio" name={group} checked={playFirst === value} onChange={() => onChange(value)} />
          {value ? 'I play first' : 'I draw first'}
        </label>
      ))}
    </fieldset>
  );
}

export function SideboardPage({ snapshot, table, seat, sideboarding, send, onBack }: SideboardPageProps): ReactNode {
  const [plan, setPlan] = useState<Plan>(
    () => keptPlan(table, seat) ?? { cards: unchanged(sideboarding), playFirst: true },
  );
  const [isConceding, setConceding] = useState(false);
  useEffect(() => keepPlan(table, seat, plan), [table, seat, plan]);
  const { games, chooser, timeLeft } = table.match;
  const opponent = table.seats.find((_, index) => index !== seat);
  const pool = poolAfter(plan.cards, sideboarding);
  const problem = sizeProblem(pool, sideboarding);
  const isReady = table.seats[seat]?.isReady ?? false;
  const isSent = isReady && isSameDeck(plan.cards, unchanged(sideboarding));
  const edit = ({ deck }: Pool): void =>
    setPlan({ ...plan, cards: deck.map(({ card, count }) => ({ name: card.name, count })) });
  const ready = (): void => send({ type: 'ready', game: table.game, cards: plan.cards, playFirst: plan.playFirst });
  const status = isSent
    ? `You are ready. Waiting for ${opponent?.name}…`
    : `${opponent?.name} is ${opponent?.isReady ? 'ready' : 'sideboarding'}.`;
  return (
    <Page title={`Sideboard for game ${games.length + 1}`}>
      <section className="panel between-games" aria-label="The match">
        <div>
          <p className="match-score">
            {scoreText(table, seat)} {timeLeft !== null && <Clock left={timeLeft} since={snapshot.receivedAt} />}
          </p>
          <p className={problem === null ? 'quiet' : 'size-problem'} role="status">
            {problem ?? status}
          </p>
        </div>
        {chooser !== seat && <p className="quiet">{opponent?.name} chooses who plays first.</p>}
        {chooser === seat && !isSent && (
          <FirstTurn playFirst={plan.playFirst} onChange={(playFirst) => setPlan({ ...plan, playFirst })} />
        )}
        <CommandButton
          command={
            isSent
              ? { label: 'Waiting' }
              : { label: isReady ? 'Use this deck' : 'Ready', run: problem === null ? ready : undefined }
          }
          look="primary large"
        />
      </section>
      <PoolEditor pool={pool} onChange={edit} least={sideboarding.leastInDeck} basics={sideboarding.free} />
      <div className="row">
        <CommandButton command={{ label: 'See the last game', run: onBack }} />
        <CommandButton
          command={{ label: 'Undo my changes', run: () => setPlan({ ...plan, cards: unchanged(sideboarding) }) }}
        />
        <CommandButton command={{ label: 'Concede the match', run: () => setConceding(true) }} look="danger" />
      </div>
      {opponent?.kind === 'person' && <Chat lines={snapshot.chat} onSay={(text) => send({ type: 'chat', text })} />}
      {isConceding && <Concession of="match" table={table} send={send} onClose={() => setConceding(false)} />}
    </Page>
  );
}
