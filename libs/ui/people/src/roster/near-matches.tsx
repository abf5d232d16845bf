import type { RosterPreview } from '@scorebook/contracts';
import { Card, Muted, SelectField, Stack } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import type { RosterOptions } from './api';
import { useFirst } from './preview-lists';
import styles from './import.module.css';

interface NearMatchesProps {
  rows: RosterPreview['rows'];
  options: RosterOptions;
  onChange: (options: RosterOptions) => void;
}

/** The rows whose names are like a member's. Each is a new member unless the admin says otherwise. */
export function NearMatches({ rows, options, onChange }: NearMatchesProps): ReactNode {
  const t = useText('roster');
  const { same = [] } = options;
  const [shown, more] = useFirst(
    rows.filter(({ near }) => near.length > 0),
    12,
  );
  if (shown.length === 0) return null;

  function choose(row: number, member: string | undefined): void {
    const others = same.filter((each) => each.row !== row);
    onChange({ ...options, same: member ? [...others, { row, member }] : others });
  }

  return (
    <Card title={t('near.title')}>
      <Stack>
        <Muted>{t('near.hint')}</Muted>
        <div className={styles.fields}>
          {shown.map(({ row, written, near }) => (
            <SelectField
              key={row}
              label={t('near.row', { row, name: written })}
              hint={t('near.like', { names: near.map(({ name }) => name).join(' · ') })}
              unset={t('near.new')}
              values={near.map(({ id }) => id)}
              value={same.find((each) => each.row === row)?.member}
              nameOf={(id) => {
                const { name = '', born } = near.find((each) => each.id === id) ?? {};
                return born ? `${name} (${born.slice(0, 4)})` : name;
              }}
              onChange={(member) => choose(row, member)}
            />
          ))}
        </div>
        {more}
      </Stack>
    </Card>
  );
}
