import { X } from 'lucide-react';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { IconButton } from './button';
import styles from './dialog.module.css';
import { TapShield } from './tap-shield';

export interface DialogProps {
  title: string;
  open: boolean;
  onClose: () => void;
  /** Adds a close button with this name, for a dialog that has no Cancel of its own. */
  closeLabel?: string;
  children?: ReactNode;
}

/** A native modal dialog, so the browser traps focus, handles Escape and gives focus back afterwards. */
export function Dialog({ open, ...rest }: DialogProps): ReactNode {
  return open && <OpenDialog {...rest} />;
}

function OpenDialog({ title, onClose, closeLabel, children }: Omit<DialogProps, 'open'>): ReactNode {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    const opener = document.activeElement;
    element.current?.showModal();
    // Removing an open dialog from the page does not restore focus as closing it would.
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  const emulated = typeof HTMLDialogElement === 'undefined';
  const dialog = (
    <dialog
      ref={element}
      data-emulated={emulated || undefined}
      className={styles.dialog}
      aria-labelledby={titleId}
      onClose={(event) => event.target === event.currentTarget && onClose()}
    >
      <h2 id={titleId} className={styles.title}>
        {title}
      </h2>
      {children}
      {closeLabel && (
        <IconButton label={closeLabel} className={styles.close} onClick={onClose}>
          <X />
        </IconButton>
      )}
      <TapShield />
    </dialog>
  );
  // Before Safari 15.4 there is no top layer, and an ancestor could cover or clip it.
  return emulated ? createPortal(dialog, document.body) : dialog;
}
