// The controls for decisions that are not answered on the table itself.
import './question.css';
import { type ReactNode, useState } from 'react';
import type { WireAnswer, WireDecision } from '../../../protocol/wire/decision.ts';
import type { WireView } from '../../../protocol/wire/view.ts';
import { ManaText } from '../../card/Mana.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { Stepper } from '../../controls/Stepper.tsx';
import { CardChoices } from '../board/CardChoices.tsx';
import { objectsOf } from '../board/piles.ts';
import { CommandButton } from '../CommandButton.tsx';
import type { Choice, Command, DecisionOf } from '../choice/choice.ts';
import { BesideCard } from './Abilities.tsx';
import { DivideControl, divisionProblem } from './DivideControl.tsx';
import { OptionControl } from './OptionControl.tsx';
import { OrderControl } from './OrderControl.tsx';

interface QuestionProps<D extends WireDecision = WireDecision> {
  readonly decision: D;
  readonly view: WireView;
  readonly seat: number;
  readonly choice: Choice;
  readonly answer: (answer: WireAnswer) => void;
  readonly nameOf: (id: number) => string;
  readonly remember: ReactNode;
  readonly onHide: () => void;
}

interface FrameProps extends QuestionProps {
  readonly primary: Command | null;
  readonly wide?: boolean;
  readonly children: ReactNode;
}

function Frame({ decision, choice, remember, onHide, primary, wide, children }: FrameProps): ReactNode {
  const hasFooter = primary !== null || choice.others.length > 0;
  const footer = (
    <>
      {remember}
      {choice.others.map((command) => (
        <CommandButton key={command.label} command={command} />
      ))}
      {primary && <CommandButton command={primary} look="primary" takesFocus />}
    </>
  );
  return (
    <Dialog
      title={<ManaText text={choice.prompt} />}
      onClose={onHide}
      closeLabel="See the table"
      wide={wide}
      footer={hasFooter && footer}
    >
      {decision.detail !== '' && (
        <p className="quiet question-detail">
          <ManaText text={decision.detail} />
        </p>
      )}
      {children}
    </Dialog>
  );
}

/** By name, and with no more copies of a card than could be taken. */
function searchResults(offered: readonly number[], most: number, kindOf: (id: number) => string): number[] {
  const sorted = offered.toSorted((a, b) => kindOf(a).localeCompare(kindOf(b)));
  return sorted.filter((id, index) => {
    const earlier = sorted[index - most];
    return earlier === undefined || kindOf(earlier) !== kindOf(id);
  });
}

function PickCards(props: QuestionProps<DecisionOf<'select'>>): ReactNode {
  const { decision, view, seat, choice, nameOf } = props;
  const offered = [...new Set(decision.groups.flatMap(({ options }) => options))].filter(
    (id) => choice.markOf(id) !== null,
  );
  // Cards that are being looked at show too, although only some of them can be taken.
  const top = (view.players[seat]?.library ?? []).filter(({ depth }, index) => depth === index).map(({ id }) => id);
  const kindOf = (id: number): string => `${nameOf(id)} ${view.objects[id]?.owner}`;
  const isSearch = decision.reason === 'search';
  const most = Math.max(
    1,
    decision.groups.reduce((sum, { max }) => sum + max, 0),
  );
  const isFromTop = offered.some((id) => top.includes(id));
  const ids = isSearch
    ? searchResults(offered, most, kindOf)
    : isFromTop
      ? [...new Set([...top, ...offered])]
      : offered;
  const isScry = decision.reason === 'scry' || decision.reason === 'surveil';
  const noteOf = (id: number): string | null => {
    if (isScry)
      return choice.markOf(id) !== 'selected'
        ? 'Stays on top'
        : decision.reason === 'scry'
          ? 'Goes to the bottom'
          : 'Goes to the graveyard';
    const copies = isSearch ? offered.filter((other) => kindOf(other) === kindOf(id)).length : 0;
    if (copies > most) return `${copies} in the library`;
    return choice.markOf(id) === null ? 'Cannot be chosen' : null;
  };
  return (
    <Frame {...props} primary={choice.primary} wide>
      <CardChoices view={view} ids={ids} choice={{ ...choice, noteOf }} nameOf={nameOf} />
    </Frame>
  );
}

function ConfirmCards(props: QuestionProps<DecisionOf<'confirm'>>): ReactNode {
  const { decision, view, seat, choice } = props;
  const isMulligan = decision.reason === 'mulligan';
  const cards = objectsOf(view, isMulligan ? (view.players[seat]?.hand ?? []) : decision.about);
  const lands = cards.filter(({ types }) => types.includes('land')).length;
  const ids = cards.sort((a, b) => a.manaValue - b.manaValue || a.name.localeCompare(b.name)).map(({ id }) => id);
  return (
    <Frame {...props} primary={choice.primary} wide>
      {isMulligan && (
        <p className="quiet">
          {view.active === seat ? 'You play first.' : `${props.nameOf(view.active)} plays first.`} This hand has{' '}
          {lands === 1 ? '1 land' : `${lands} lands`}.
          {view.players.length > 2 && view.players[seat]?.mulligans === 0 && ' The first mulligan is free.'}
        </p>
      )}
      <div className={isMulligan ? 'opening-hand' : undefined}>
        <CardChoices view={view} ids={ids} />
      </div>
    </Frame>
  );
}

function PickNumber(props: QuestionProps<DecisionOf<'number'>>): ReactNode {
  const { options } = props.decision;
  const [min = 0, max = 0] = [options[0], options.at(-1)];
  const [value, setValue] = useState(max);
  const run = options.includes(value) ? () => props.answer({ kind: 'number', value }) : undefined;
  return (
    <Frame {...props} primary={{ label: `X is ${value}`, run }}>
      <div className="row">
        <Stepper label="X" value={value} min={min} max={max} onChange={setValue} />
        <span className="quiet">
          {options.length === max - min + 1 ? `From ${min} to ${max}` : `One of ${options.join(', ')}`}
        </span>
      </div>
    </Frame>
  );
}

function PickOptions(props: QuestionProps<DecisionOf<'option'>>): ReactNode {
  const { min, max, reason, source } = props.decision;
  const [values, setValues] = useState<string[]>([]);
  const send = (chosen: string[]): void => props.answer({ kind: 'option', values: chosen });
  const isSingle = min === 1 && max === 1;
  const run = values.length >= min && values.length <= max ? () => send(values) : undefined;
  const control = (
    <OptionControl
      options={props.decision.options}
      values={isSingle ? null : values}
      onChange={isSingle ? send : setValues}
    />
  );
  const card = reason === 'method' ? props.view.objects[source ?? -1] : undefined;
  if (card === undefined)
    return (
      <Frame {...props} primary={isSingle ? null : { label: `Choose ${values.length}`, run }}>
        {control}
      </Frame>
    );
  return (
    <Frame {...props} decision={{ ...props.decision, detail: '' }} primary={null} wide>
      <BesideCard card={card}>{control}</BesideCard>
    </Frame>
  );
}

function PickOrder(props: QuestionProps<DecisionOf<'order'>>): ReactNode {
  const [order, setOrder] = useState([...props.decision.items.keys()]);
  return (
    <Frame {...props} primary={{ label: 'Use this order', run: () => props.answer({ kind: 'order', order }) }}>
      <OrderControl decision={props.decision} view={props.view} order={order} onChange={setOrder} />
    </Frame>
  );
}

function PickShares(props: QuestionProps<DecisionOf<'divide'>>): ReactNode {
  const { divisions, suggested } = props.decision;
  const [shares, setShares] = useState(suggested.kind === 'divide' ? suggested.shares : []);
  const isWhole = divisions.every((division, index) => divisionProblem(division, shares[index] ?? []) === null);
  return (
    <Frame
      {...props}
      primary={{ label: 'Assign', run: isWhole ? () => props.answer({ kind: 'divide', shares }) : undefined }}
    >
      {divisions.map((division, index) => (
        <DivideControl
          key={division.source}
          division={division}
          shares={shares[index] ?? []}
          nameOf={props.nameOf}
          onChange={(own) => setShares(shares.with(index, own))}
        />
      ))}
    </Frame>
  );
}

export function Question({ decision, ...props }: QuestionProps): ReactNode {
  switch (decision.kind) {
    case 'select':
      return <PickCards decision={decision} {...props} />;
    case 'confirm':
      return <ConfirmCards decision={decision} {...props} />;
    case 'number':
      return <PickNumber decision={decision} {...props} />;
    case 'option':
      return <PickOptions decision={decision} {...props} />;
    case 'order':
      return <PickOrder decision={decision} {...props} />;
    case 'divide':
      return <PickShares decision={decision} {...props} />;
    case 'priority':
    case 'attack':
    case 'block':
      return null;
  }
}
