import { IconButton } from '@scorebook/ui-kit';
import { CornerDownLeft } from 'lucide-react';
import { useId, useState, type KeyboardEvent, type ReactNode, type Ref } from 'react';
import { useText } from '../messages';
import { useEntryText } from './use-wording';
import styles from './entry.module.css';

const LONGEST_ENTRY = 200;

interface EntryFieldProps {
  ref: Ref<HTMLInputElement>;
  kind: string;
  label: string;
  placeholder: string;
  typed: string;
  completions: readonly string[];
  /** The completion that Enter takes unless another is picked. */
  sole: string | null;
  /** False while the completions are still those of an earlier keystroke. */
  current: boolean;
  onType: (text: string) => void;
  onEnter: (text: string) => void;
  onStep: (by: 1 | -1) => void;
  onUndo: () => void;
  onLeave: () => void;
}

/** Enter takes the marked completion, or else the text as it stands, so typing never has to wait. */
export function EntryField(props: EntryFieldProps): ReactNode {
  const { ref, kind, label, placeholder, typed, completions, sole, current, onType, onEnter, onStep, onUndo, onLeave } =
    props;
  const t = useText('sheets');
  const shown = useEntryText(kind);
  const id = useId();
  const [picked, setPicked] = useState<string | null>(null);
  const only = (current && sole) || undefined;
  const marked = completions.find((each) => each === picked) ?? only;

  function submit(text: string): void {
    setPicked(null);
    if (text !== '') onEnter(text);
  }

  function pick(by: 1 | -1): void {
    const from = marked === undefined ? Math.min(-by, 0) : completions.indexOf(marked);
    const index = (from + by + completions.length) % completions.length;
    setPicked(completions[index] ?? null);
    document.getElementById(`${id}-${index}`)?.scrollIntoView({ block: 'nearest' });
  }

  function actionOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): (() => void) | undefined {
    if (key === 'ArrowDown' || key === 'ArrowUp') return () => pick(key === 'ArrowDown' ? 1 : -1);
    if (key === 'Enter' && shiftKey) return () => submit(typed.trim());
    if (key === 'Escape') return typed === '' ? onLeave : () => onType('');
    if (typed !== '') return undefined;
    if (key === 'ArrowLeft' || key === 'ArrowRight') return () => onStep(key === 'ArrowRight' ? 1 : -1);
    return key === 'z' && (ctrlKey || metaKey) ? onUndo : undefined;
  }

  return (
    <form
      className={styles.entry}
      onSubmit={(event) => {
        event.preventDefault();
        submit(marked ?? typed.trim());
      }}
    >
      <label htmlFor={id}>{label}</label>
      <div className={styles.field}>
        <input
          ref={ref}
          id={id}
          role="combobox"
          aria-autocomplete="list"
          aria-expanded={completions.length > 0}
          aria-controls={`${id}-list`}
          aria-activedescendant={marked && `${id}-${completions.indexOf(marked)}`}
          value={typed}
          placeholder={placeholder}
          maxLength={LONGEST_ENTRY}
          autoCapitalize="none"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="next"
          onChange={({ target }) => {
            setPicked(null);
            onType(target.value.replace(/[\p{Cc}\p{Cs}]/gu, ' '));
          }}
          onKeyDown={(event) => {
            const action = actionOf(event);
            if (action) event.preventDefault();
            action?.();
          }}
        />
        <IconButton type="submit" variant="secondary" label={t('entry.add')}>
          <CornerDownLeft />
        </IconButton>
      </div>
      <div
        id={`${id}-list`}
        className={styles.completions}
        role="listbox"
        data-idle={(completions.length === 0 && typed === '') || undefined}
        aria-label={t('entry.completions')}
      >
        {completions.map((each, index) => (
          <button
            key={each}
            id={`${id}-${index}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={each === marked}
            // Keeps the focus, and a phone's keyboard, in the field.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => current && submit(each)}
          >
            {shown(each)}
          </button>
        ))}
      </div>
    </form>
  );
}
