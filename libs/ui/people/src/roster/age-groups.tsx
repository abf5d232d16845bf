import type { RosterPreview } from '@scorebook/contracts';
import { Card, Choice, Muted, Stack } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import type { RosterOptions } from './api';
import styles from './import.module.css';

interface AgeGroupsProps {
  groups: RosterPreview['ageGroups'];
  options: RosterOptions;
  onChange: (options: RosterOptions) => void;
}

export function AgeGroups({ groups, options, onChange }: AgeGroupsProps): ReactNode {
  const t = useText('roster');
  const { children = [], adults = [] } = options;
  if (groups.length === 0) return null;

  function say(label: string, areChildren: boolean): void {
    const listed = (labels: string[], has: boolean): string[] => [
      ...labels.filter((each) => each !== label),
      ...(has ? [label] : []),
    ];
    onChange({ ...options, children: listed(children, areChildren), adults: listed(adults, !areChildren) });
  }

  return (
    <Card title={t('ageGroups.title')}>
      <Stack>
        <Muted>{t('ageGroups.hint')}</Muted>
        <div className={styles.fields}>
          {groups.map(({ label, rows, doubtful, ...group }) => (
            <Choice
              key={label}
              type="checkbox"
              label={label}
              hint={t(doubtful ? 'ageGroups.doubtful' : 'ageGroups.rows', { rows })}
              checked={children.includes(label) || (group.children && !adults.includes(label))}
              onChange={({ target }) => say(label, target.checked)}
            />
          ))}
        </div>
      </Stack>
    </Card>
  );
}
