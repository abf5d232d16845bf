import { useSyncExternalStore, type CSSProperties, type ReactNode } from 'react';
import styles from './tap-shield.module.css';

/** The longest that systems take for a double click by default. */
const DOUBLE_TAP_MS = 500;
/** A second tap strays a little, also over the control's edge. */
const MARGIN_PX = 4;
const CONTROLS = 'button, a[href], summary, input:is([type=checkbox], [type=radio])';

let covered: CSSProperties | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;
const shields = new Set<() => void>();

function cover(place: CSSProperties | null): void {
  covered = place;
  for (const redraw of shields) redraw();
}

function onClick({ target, detail }: MouseEvent): void {
  // A click without detail comes from the keyboard.
  if (detail === 0 || !(target instanceof Element) || target.closest('[data-repeatable]')) return;
  const label = target.closest('label');
  const control = label?.control?.matches(CONTROLS) ? label : target.closest(CONTROLS);
  if (!control) return;
  const { left, top, width, height } = control.getBoundingClientRect();
  cover({ left: left - MARGIN_PX, top: top - MARGIN_PX, width: width + 2 * MARGIN_PX, height: height + 2 * MARGIN_PX });
  clearTimeout(timer);
  timer = setTimeout(() => cover(null), DOUBLE_TAP_MS);
}

function subscribe(redraw: () => void): () => void {
  shields.add(redraw);
  addEventListener('click', onClick, true);
  return () => {
    shields.delete(redraw);
    if (shields.size === 0) removeEventListener('click', onClick, true);
  };
}

/**
 * Covers the place of a pressed control for a moment, so that the second half of a double tap reaches neither that
 * control nor whatever took its place. The rest of the page stays live. What is meant to be tapped again and again
 * says so with `data-repeatable`. The page has one shield, and each modal dialog another, since it lies above the page.
 */
export function TapShield(): ReactNode {
  const place = useSyncExternalStore(
    subscribe,
    () => covered,
    () => null,
  );
  return (
    place && (
      <div
        className={styles.shield}
        style={place}
        data-tap-shield
        // The focus stays where the first tap put it.
        onMouseDown={(event) => event.preventDefault()}
        onClick={(event) => event.stopPropagation()}
      />
    )
  );
}
