// Clicks, hovers and long presses on anything with `data-ids`, handled once for the whole table.
import { type DOMAttributes, type SyntheticEvent, useRef } from 'react';
import type { Store } from '../../net/store.ts';
import type { Choice } from '../choice/choice.ts';
import { type Attention, idsAt, NO_ATTENTION } from './attention.ts';

const LONG_PRESS_MS = 420;

interface Gestures {
  readonly choice: Choice;
  readonly attention: Store<Attention>;
  readonly offerOn: (id: number) => Omit<Attention, 'id'> | undefined;
  readonly inspect: (id: number) => void;
}

/** A dialog answers for what is in it. */
function idsOn({ target }: SyntheticEvent): number[] {
  return target instanceof Element && target.closest('dialog') ? [] : idsAt(target);
}

export function useGestures({ choice, attention, offerOn, inspect }: Gestures): DOMAttributes<HTMLElement> {
  const press = useRef({ timer: 0, wasLong: false });
  const attend = (event: SyntheticEvent): void => {
    const [id] = idsOn(event);
    if ((id ?? null) === attention.get().id) return;
    const { taps, sacrifices } = offerOn(id ?? -1) ?? NO_ATTENTION;
    attention.set({ id: id ?? null, taps, sacrifices });
  };
  const release = (): void => clearTimeout(press.current.timer);
  return {
    onClick: (event) => {
      const ids = idsOn(event);
      const last = ids.at(-1);
      if (last === undefined || (press.current.wasLong && event.detail > 0)) return;
      const isWhole =
        choice.takesPiles &&
        (event.shiftKey || (event.target instanceof Element && event.target.closest('[data-whole]')));
      attention.set({ ...NO_ATTENTION, id: last });
      // The last of a pile is taken, so that the pile keeps its place and its focus.
      if (choice.markOf(last) !== null) choice.press(isWhole ? ids : [last]);
      else inspect(last);
    },
    onKeyDown: (event) => {
      const [id] = idsOn(event);
      if (event.key === 'i' && id !== undefined) inspect(id);
    },
    onContextMenu: (event) => {
      const [id] = idsOn(event);
      if (id === undefined) return;
      event.preventDefault();
      inspect(id);
    },
    onPointerDown: (event) => {
      const [id] = idsOn(event);
      press.current.wasLong = false;
      if (id === undefined || event.pointerType === 'mouse') return;
      press.current.timer = window.setTimeout(() => {
        press.current.wasLong = true;
        inspect(id);
      }, LONG_PRESS_MS);
    },
    onPointerUp: release,
    onPointerCancel: release,
    onPointerOver: attend,
    onFocus: attend,
    onPointerLeave: () => attention.set(NO_ATTENTION),
  };
}
