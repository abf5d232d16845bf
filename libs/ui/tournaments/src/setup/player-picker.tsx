import type { Member } from '@scorebook/contracts';
import { searchMembers, useHasRole } from '@scorebook/ui-api';
import { setupStyles } from '@scorebook/ui-formats';
import { Button, Choice, Link, Muted, Row, Stack } from '@scorebook/ui-kit';
import { routes } from '@scorebook/ui-page';
import { SearchBox } from '@scorebook/ui-people';
import { useNames } from '@scorebook/ui-text';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';

interface PlayerPickerProps {
  members: readonly Member[];
  picked: readonly string[];
  onChange: (picked: string[]) => void;
}

export function PlayerPicker({ members, picked, onChange }: PlayerPickerProps): ReactNode {
  const t = useText('tournamentForm');
  const common = useText('common');
  const nameOf = useNames();
  const admin = useHasRole('admin');
  const [search, setSearch] = useState('');
  const chosen = new Set(picked);
  const found = searchMembers(members, search);
  const unpicked = found.map(({ id }) => id).filter((id) => !chosen.has(id));

  /** At the door the arbiter types a few letters and Enter for each arrival. */
  function pickFirstFound(): void {
    if (search.trim() === '' || unpicked[0] === undefined) return;
    onChange([...picked, unpicked[0]]);
    setSearch('');
  }

  return (
    <Stack gap="s">
      <SearchBox value={search} onChange={setSearch} onEnter={pickFirstFound} />
      <div className={setupStyles.scroller}>
        {found.length === 0 && <Muted>{common('noSuchMember')}</Muted>}
        {found.map((member) => (
          <Choice
            key={member.id}
            type="checkbox"
            label={nameOf(member)}
            checked={chosen.has(member.id)}
            onChange={({ target }) =>
              onChange(target.checked ? [...picked, member.id] : picked.filter((id) => id !== member.id))
            }
          />
        ))}
      </div>
      <Row>
        <Button disabled={unpicked.length === 0} onClick={() => onChange([...picked, ...unpicked])}>
          {t('pickAll')}
        </Button>
        <Button variant="quiet" disabled={picked.length === 0} onClick={() => onChange([])}>
          {t('pickNone')}
        </Button>
      </Row>
      {admin && (
        <Muted>
          <Link href={routes.members} target="_blank">
            {t('addMembers')}
          </Link>
        </Muted>
      )}
    </Stack>
  );
}
