import { LIMITS } from '@scorebook/games-core';
import { usePeople, usePerson, useSession } from '@scorebook/ui-api';
import { Badge, Button, Field, FieldGroup, IconButton, Muted, Stack, useSettled } from '@scorebook/ui-kit';
import { Loaded } from '@scorebook/ui-page';
import { useNames } from '@scorebook/ui-text';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import styles from './filters.module.css';

const SUGGESTIONS = 8;

interface PlayerFilterProps {
  player: string | undefined;
  onChange: (player: string | undefined) => void;
}

export function PlayerFilter({ player, onChange }: PlayerFilterProps): ReactNode {
  const t = useText('matches');
  const common = useText('common');
  const { viewer } = useSession();
  const [name, setName] = useState('');
  // The control that was just used gives way to another, which has to take over the focus.
  const [used, setUsed] = useState(false);
  const sought = useSettled(name.trim());

  function choose(id: string | undefined): void {
    setName('');
    setUsed(true);
    onChange(id);
  }

  if (player) return <Chosen id={player} autoFocus={used} onClear={() => choose(undefined)} />;
  return (
    <Stack gap="s">
      <div className={styles.search}>
        <Field label={t('filter.player')}>
          <input
            type="search"
            autoComplete="off"
            autoFocus={used}
            maxLength={LIMITS.nameLength}
            placeholder={common('searchMembers')}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </Field>
        {viewer && <Button onClick={() => choose(viewer.id)}>{t('filter.me')}</Button>}
      </div>
      {name && sought && <Suggestions name={sought} onChoose={choose} />}
    </Stack>
  );
}

function Suggestions({ name, onChoose }: { name: string; onChoose: (id: string) => void }): ReactNode {
  const t = useText('matches');
  const nameOf = useNames();
  return (
    <Loaded query={usePeople(name)}>
      {(people) => (
        <>
          <ul className={styles.suggestions}>
            {people.slice(0, SUGGESTIONS).map((person) => (
              <li key={person.id}>
                <Button variant="quiet" onClick={() => onChoose(person.id)}>
                  <span>{nameOf(person)}</span>
                  {!person.member && <Badge>{t('filter.guest')}</Badge>}
                </Button>
              </li>
            ))}
          </ul>
          {people.length === 0 && <Muted>{t('filter.nobody')}</Muted>}
          {people.length > SUGGESTIONS && <Muted>{t('filter.morePeople')}</Muted>}
        </>
      )}
    </Loaded>
  );
}

function Chosen({ id, autoFocus, onClear }: { id: string; autoFocus: boolean; onClear: () => void }): ReactNode {
  const t = useText('matches');
  const common = useText('common');
  const nameOf = useNames();
  const { data: person, isPending } = usePerson(id);
  return (
    <FieldGroup label={t('filter.player')}>
      <div className={styles.chosen}>
        <span>{person ? nameOf(person) : common(isPending ? 'loading' : 'unnamed')}</span>
        <IconButton label={t('filter.anyPlayer')} autoFocus={autoFocus} onClick={onClear}>
          <X />
        </IconButton>
      </div>
    </FieldGroup>
  );
}
