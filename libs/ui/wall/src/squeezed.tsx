import { useLayoutEffect, useRef, type ReactNode } from 'react';
import styles from './list.module.css';

/** The smallest that a text is set on one line. */
const LEAST_SCALE = 0.7;

/** A text that shrinks to fit its cell, and then takes a second line, since nobody can hover over a wall. */
function Squeezed({ children }: { children: string }): ReactNode {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const text = ref.current;
    const cell = text?.parentElement;
    if (!text || !cell) return;
    const squeeze = (): void => {
      text.style.fontSize = '';
      text.toggleAttribute('data-wrapped', false);
      const scale = text.clientWidth / text.scrollWidth;
      if (scale < LEAST_SCALE) text.toggleAttribute('data-wrapped', true);
      else if (scale < 1) text.style.fontSize = `${scale - 0.02}em`;
    };
    const observer = new ResizeObserver(squeeze);
    observer.observe(cell);
    void document.fonts.ready.then(squeeze);
    return () => observer.disconnect();
  }, [children]);
  return (
    <span ref={ref} className={styles.squeezed}>
      {children}
    </span>
  );
}

export function squeezed(text: string): ReactNode {
  return <Squeezed>{text}</Squeezed>;
}
