// Lays one player's permanents out in rows, with identical ones piled up.
import type { WireObject, WireView } from '../../../protocol/wire/view.ts';
import type { Choice, Mark } from '../choice/choice.ts';
import { isInCommandZone } from './Commanders.tsx';

export interface Pile {
  readonly top: WireObject;
  readonly ids: readonly number[];
  readonly mark: Mark;
  readonly note: string | null;
  /** What is attached to it, and what it or they hold in exile. */
  readonly attachments: readonly Pile[];
  /** Two piles with the same likeness are drawn the same, apart from their count. */
  readonly likeness: string;
}

export interface Rows {
  /** Creatures, and the planeswalkers that can be attacked. */
  readonly front: readonly Pile[];
  readonly lands: readonly Pile[];
  readonly others: readonly Pile[];
  /** The commanders that are in the command zone. */
  readonly command: readonly Pile[];
}

const likenesses = new WeakMap<WireObject, string>();

function likenessOf(object: WireObject): string {
  const likeness = likenesses.get(object) ?? JSON.stringify({ ...object, id: null });
  likenesses.set(object, likeness);
  return likeness;
}

function pileOf(top: WireObject, choice: Choice, attachments: readonly Pile[] = []): Pile {
  const [mark, note] = [choice.markOf(top.id), choice.noteOf?.(top.id) ?? null];
  const likeness = [likenessOf(top), mark, note, ...attachments.map((pile) => pile.likeness + pile.top.id)].join('|');
  return { top, ids: [top.id], mark, note, attachments, likeness };
}

export function objectsOf(view: WireView, ids: readonly number[]): WireObject[] {
  return ids.flatMap((id) => view.objects[id] ?? []);
}

/** For each permanent, what it holds in exile. */
export function heldIn(view: WireView): (holder: WireObject) => WireObject[] {
  const held = objectsOf(view, view.exile).filter(({ exiledWith }) => exiledWith !== undefined);
  return ({ id }) => held.filter(({ exiledWith }) => exiledWith === id);
}

/** Attackers come first, so that none is out of sight in a row that scrolls. Planeswalkers come last. */
function rankOf({ top }: Pile): number {
  return top.isAttacking ? 0 : top.power === null ? 2 : 1;
}

/** Whatever an arrow points at stands alone, so that the arrow is not in doubt. */
export function rowsOf(view: WireView, seat: number, choice: Choice, singled: ReadonlySet<number>): Rows {
  const permanents = objectsOf(view, [...view.battlefield, ...view.command]);
  const attached = new Map<number, WireObject[]>();
  const hostOf = ({ attachedTo }: WireObject): WireObject | undefined => view.objects[attachedTo ?? -1];
  // An Aura on an Aura has no tile to hang from, so it gets its own.
  const hangs = (object: WireObject): boolean => hostOf(object)?.attachedTo === null;
  for (const object of permanents.filter(hangs))
    attached.set(object.attachedTo ?? -1, [...(attached.get(object.attachedTo ?? -1) ?? []), object]);

  const heldBy = heldIn(view);
  const piles = new Map<string | number, Pile>();
  for (const object of permanents) {
    if (object.controller !== seat || hangs(object)) continue;
    const hanging = [...heldBy(object), ...(attached.get(object.id) ?? []).flatMap((each) => [each, ...heldBy(each)])];
    const pile = pileOf(
      object,
      choice,
      hanging.map((each) => pileOf(each, choice)),
    );
    const key = singled.has(object.id) ? object.id : pile.likeness;
    const earlier = piles.get(key);
    piles.set(key, earlier ? { ...earlier, ids: [...earlier.ids, object.id] } : pile);
  }
  const all = [...piles.values()];
  const isFront = ({ top }: Pile): boolean =>
    top.zone === 'battlefield' && (top.types.includes('creature') || top.types.includes('planeswalker'));
  const isLand = ({ top }: Pile): boolean => top.types.includes('land');
  const back = all.filter((pile) => !isFront(pile) && !isInCommandZone(pile.top));
  return {
    front: all.filter(isFront).sort((a, b) => rankOf(a) - rankOf(b)),
    lands: back
      .filter(isLand)
      .sort((a, b) => a.top.name.localeCompare(b.top.name) || Number(a.top.tapped) - Number(b.top.tapped)),
    others: back.filter((pile) => !isLand(pile)),
    command: all.filter(({ top }) => isInCommandZone(top)),
  };
}
