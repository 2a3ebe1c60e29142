import '../pool/pool.css';
import { type ReactNode, useRef } from 'react';
import type { WireCard } from '../../protocol/wire/card.ts';
import type { DeckCards } from '../../protocol/wire/decks.ts';
import { frameOf } from '../card/frame.ts';
import { ManaText } from '../card/Mana.tsx';
import { type Peek, usePeek } from '../pool/Peek.tsx';
import { isLegend } from './AddCards.tsx';
import { type Edit, SECTION_NAMES, type Section, sizeOf, withMore, withMoved } from './deck.ts';
import { useFaces } from './review.ts';

const GROUPS = ['Creatures', 'Planeswalkers', 'Instants and sorceries', 'Other spells', 'Lands', 'Missing'] as const;

interface Entry {
  readonly name: string;
  readonly count: number;
  readonly card: WireCard | undefined;
}

function groupOf({ card }: Entry): (typeof GROUPS)[number] {
  if (card === undefined) return 'Missing';
  const { types } = card;
  if (types.includes('land')) return 'Lands';
  if (types.includes('creature')) return 'Creatures';
  if (types.includes('planeswalker')) return 'Planeswalkers';
  return types.includes('instant') || types.includes('sorcery') ? 'Instants and sorceries' : 'Other spells';
}

function byCurve(a: Entry, b: Entry): number {
  return (a.card?.manaValue ?? 0) - (b.card?.manaValue ?? 0) || a.name.localeCompare(b.name);
}

interface RowProps {
  readonly entry: Entry;
  readonly section: Section;
  readonly hasCommander: boolean;
  readonly peek: Peek;
  readonly onEdit: (edit: Edit) => void;
}

function Row({ entry: { name, count, card }, section, hasCommander, peek, onEdit }: RowProps): ReactNode {
  const control = (mark: string, label: string, edit: Edit): ReactNode => (
    <button type="button" className="row-control" title={label} aria-label={label} onClick={() => onEdit(edit)}>
      {mark}
    </button>
  );
  const move = (mark: string, to: Section): ReactNode =>
    control(mark, `Move one ${name} to ${SECTION_NAMES[to]}`, (cards) => withMoved(cards, name, section, to));
  return (
    <li className="deck-row" style={card && frameOf(card)}>
      <span className="row-count">{count}</span>
      {card === undefined ? (
        <span className="row-card">{name}</span>
      ) : (
        <button type="button" className="row-card" {...peek.on(card)}>
          {name}
          <span className="card-cost">{card.cost !== null && <ManaText text={card.cost} />}</span>
        </button>
      )}
      {hasCommander && section !== 'commander' && (card === undefined || isLegend(card)) && move('★', 'commander')}
      {control('−', `One less ${name}`, (cards) => withMore(cards, section, name, -1))}
      {section !== 'commander' && control('+', `One more ${name}`, (cards) => withMore(cards, section, name, 1))}
      {section === 'main' ? move('↓', 'sideboard') : move(section === 'commander' ? '↓' : '↑', 'main')}
    </li>
  );
}

interface DeckRowsProps {
  readonly cards: DeckCards;
  readonly hasCommander: boolean;
  readonly onEdit: (edit: Edit) => void;
}

const EMPTY: Readonly<Record<Section, string>> = {
  commander: 'Choose a legendary creature with Lead or ★.',
  main: 'Search for a card, and add it with + or Enter.',
  sideboard: 'No cards.',
};

function SectionRows({ cards, section, peek, ...rest }: DeckRowsProps & { section: Section; peek: Peek }): ReactNode {
  const faces = useFaces();
  const heading = useRef<HTMLHeadingElement>(null);
  const entries = cards[section].map((entry): Entry => ({ ...entry, card: faces.get(entry.name) })).sort(byCurve);
  const groups =
    section === 'main'
      ? GROUPS.map((title) => ({ title, members: entries.filter((entry) => groupOf(entry) === title) }))
      : [{ title: '', members: entries }];
  const onEdit = (edit: Edit): void => {
    rest.onEdit(edit);
    // The last copy takes its row with it, and the focus too.
    requestAnimationFrame(
      () => document.activeElement === document.body && heading.current?.focus({ preventScroll: true }),
    );
  };
  return (
    <section className="deck-section" aria-label={SECTION_NAMES[section]}>
      <h2 ref={heading} tabIndex={-1}>
        {SECTION_NAMES[section]} <span>{sizeOf(entries)}</span>
      </h2>
      {entries.length === 0 && <p className="quiet">{EMPTY[section]}</p>}
      {groups
        .filter(({ members }) => members.length > 0)
        .map(({ title, members }) => (
          <div key={title}>
            {title !== '' && (
              <h3 className="eyebrow">
                {title} · {sizeOf(members)}
              </h3>
            )}
            <ul>
              {members.map((entry) => (
                <Row key={entry.name} {...{ entry, section, peek, onEdit }} hasCommander={rest.hasCommander} />
              ))}
            </ul>
          </div>
        ))}
    </section>
  );
}

export function DeckRows(props: DeckRowsProps): ReactNode {
  const peek = usePeek();
  return (
    <>
      {(props.hasCommander || props.cards.commander.length > 0) && (
        <SectionRows {...props} section="commander" peek={peek} />
      )}
      <SectionRows {...props} section="main" peek={peek} />
      <SectionRows {...props} section="sideboard" peek={peek} />
      {peek.shown}
    </>
  );
}
