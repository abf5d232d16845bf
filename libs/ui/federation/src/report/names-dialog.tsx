import type { ReportedPlayer } from '@scorebook/contracts';
import { givenNameIn } from '@scorebook/domain/short-names';
import { useWrite, write } from '@scorebook/ui-api';
import { Button, Muted, NameField } from '@scorebook/ui-kit';
import { FormDialog } from '@scorebook/ui-page';
import { ArrowLeftRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from '../federation.module.css';
import { useText } from '../messages';

/** Only a suggestion: nothing is kept until an official has looked at it. */
function suggestionFor(name: string): string {
  const words = name.split(/\s+/);
  const familyFirst = givenNameIn(name) === words.at(-1);
  // A particle such as "van" begins the family name.
  const particle = words.findIndex((word, at) => at > 0 && /^\p{Ll}/u.test(word));
  const cut = familyFirst ? 1 : particle > 0 ? particle : words.length - 1;
  const parts = [words.slice(0, cut).join(' '), words.slice(cut).join(' ')];
  return (familyFirst ? parts : parts.reverse()).join(', ');
}

export function NamesDialog({
  players,
  onClose,
}: {
  players: readonly ReportedPlayer[];
  onClose: () => void;
}): ReactNode {
  const t = useText('ratingReport');
  const [rows, setRows] = useState(() => players.map(({ id, name }) => ({ id, name, fideName: suggestionFor(name) })));
  const save = useWrite(
    () => write('PATCH /federation-details', { body: { people: rows.map(({ id, fideName }) => ({ id, fideName })) } }),
    onClose,
  );
  const set = (id: string, fideName: string): void =>
    setRows(rows.map((row) => (row.id === id ? { ...row, fideName } : row)));
  return (
    <FormDialog
      title={t('names.title')}
      status={save}
      submitLabel={t('names.submit', { count: rows.length })}
      onSubmit={() => save.mutate()}
      onCancel={onClose}
    >
      <Muted>{t('names.hint')}</Muted>
      {rows.map(({ id, name, fideName }) => (
        <div key={id} className={styles.nameRow}>
          <NameField label={name} value={fideName} onChange={({ target }) => set(id, target.value)} />
          <Button
            data-repeatable
            aria-label={t('names.swap', { name })}
            title={t('names.swap', { name })}
            onClick={() => set(id, fideName.split(/, ?/).reverse().join(', '))}
          >
            <ArrowLeftRight />
          </Button>
        </div>
      ))}
    </FormDialog>
  );
}
