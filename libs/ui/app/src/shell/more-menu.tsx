import { ChevronDown } from 'lucide-react';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import styles from './navigation.module.css';

interface MoreMenuProps {
  label: string;
  /** The page that is shown is one of those inside. */
  current: boolean;
  children: ReactNode;
}

/** Links that drop down from the bar. It closes on a choice, on Escape, and when a click or the focus goes elsewhere. */
export function MoreMenu({ label, current, children }: MoreMenuProps): ReactNode {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!open) return undefined;
    function closeFromOutside({ target }: Event): void {
      if (!button.current?.parentElement?.contains(target as Node)) setOpen(false);
    }
    const listening = new AbortController();
    for (const type of ['pointerdown', 'focusin'])
      document.addEventListener(type, closeFromOutside, { signal: listening.signal });
    return () => listening.abort();
  }, [open]);

  function close(): void {
    setOpen(false);
    button.current?.focus();
  }

  return (
    <div className={styles.more} onKeyDown={({ key }: KeyboardEvent) => key === 'Escape' && close()}>
      <button
        ref={button}
        type="button"
        className={styles.link}
        aria-expanded={open}
        aria-current={current || undefined}
        onClick={() => setOpen(!open)}
      >
        {label}
        <ChevronDown />
      </button>
      {open && (
        <div className={styles.dropped} onClick={close}>
          {children}
        </div>
      )}
    </div>
  );
}
