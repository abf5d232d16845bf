import { useEffect, useRef, type RefObject } from 'react';

const NEXT_STOPS = ['[data-movable]', '[data-square][tabindex="0"]', '[data-next]:enabled', '[data-controls]'];

/**
 * Buttons come and go during a turn, and would drop a keyboard player's focus. Whenever `stage` changes, this hands it
 * to whatever comes next, unless that player has since used a pointer or gone elsewhere on the page.
 */
export function useKeyboardFlow(stage: string): RefObject<HTMLDivElement | null> {
  const table = useRef<HTMLDivElement>(null);
  const byKeyboard = useRef(false);

  useEffect(() => {
    const note = ({ type, target }: Event): void => {
      if (type === 'pointerdown') byKeyboard.current = false;
      else if (target instanceof Node && table.current?.contains(target)) byKeyboard.current = true;
    };
    document.addEventListener('keydown', note);
    document.addEventListener('pointerdown', note);
    return () => {
      document.removeEventListener('keydown', note);
      document.removeEventListener('pointerdown', note);
    };
  }, []);

  useEffect(() => {
    const root = table.current;
    const focused = document.activeElement;
    if (
      !root ||
      !byKeyboard.current ||
      focused?.matches('dialog *, [role="dialog"] *, input, [data-movable], [data-square]')
    )
      return;
    if (focused !== document.body && !root.contains(focused)) return;
    const stops = NEXT_STOPS.map((selector) => root.querySelector<HTMLElement>(selector));
    stops.find((stop) => stop !== null)?.focus({ preventScroll: true });
  }, [stage]);

  return table;
}
