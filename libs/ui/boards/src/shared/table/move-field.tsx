import { IconButton } from '@scorebook/ui-kit';
import { CornerDownLeft } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import styles from './move-field.module.css';

interface MoveFieldProps {
  readonly placeholder: string;
  /** Null while no move may be made. The field stays, so that it keeps the focus from turn to turn. */
  readonly onSend: ((text: string) => Promise<boolean>) | null;
}

const LONGEST_MOVE = 200;

export function MoveField({ placeholder, onSend }: MoveFieldProps): ReactNode {
  const t = useTranslations('boards.typing');
  const [text, setText] = useState('');
  const [refused, setRefused] = useState<string | null>(null);
  const ready = onSend !== null && text.trim() !== '';

  const send = async (): Promise<void> => {
    if (!ready) return;
    setText('');
    setRefused(null);
    if (await onSend(text.trim())) return;
    // A refused move comes back for correction, unless another has been begun.
    setText((latest) => latest || text);
    setRefused(text);
  };

  return (
    <form
      className={styles.field}
      onSubmit={(event) => {
        event.preventDefault();
        void send();
      }}
    >
      <input
        value={text}
        aria-label={t('label')}
        aria-invalid={text === refused}
        placeholder={placeholder}
        maxLength={LONGEST_MOVE}
        autoCapitalize="none"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="send"
        onChange={(event) => setText(event.target.value)}
      />
      {text !== '' && (
        <IconButton type="submit" label={t('send')} disabled={!ready}>
          <CornerDownLeft />
        </IconButton>
      )}
    </form>
  );
}
