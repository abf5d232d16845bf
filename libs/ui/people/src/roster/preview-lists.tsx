import type { RosterPreview, RosterProblem } from '@scorebook/contracts';
import { Badge, Button, Card, Item, ItemList, Stack } from '@scorebook/ui-kit';
import { useState, type ReactNode } from 'react';
import { MemberFacts } from '../members/member-facts';
import { useText } from '../messages';
import styles from './import.module.css';

/** The start of a long list, and a button for more of it. */
export function useFirst<Item>(items: readonly Item[], first: number): [readonly Item[], ReactNode] {
  const t = useText('roster');
  const [count, setCount] = useState(first);
  const more = items.length > count && (
    <div>
      <Button onClick={() => setCount(count + 200)}>{t('more', { count: items.length - count })}</Button>
    </div>
  );
  return [items.slice(0, count), more];
}

export function Problems({ problems }: { problems: readonly RosterProblem[] }): ReactNode {
  const t = useText('roster');
  const [shown, more] = useFirst(problems, 6);
  if (problems.length === 0) return null;
  return (
    <Card title={t('problems', { count: problems.length })}>
      <Stack>
        <ul className={styles.problems}>
          {shown.map(({ message }, index) => (
            <li key={index}>{message}</li>
          ))}
        </ul>
        {more}
      </Stack>
    </Card>
  );
}

export function PreviewRows({ rows }: { rows: RosterPreview['rows'] }): ReactNode {
  const t = useText('roster');
  const [shown, more] = useFirst(rows, 50);
  if (rows.length === 0) return null;
  return (
    <>
      <Card title={t('rows')} flush className={styles.rows}>
        <ItemList>
          {shown.map((row) => (
            <Item key={row.row} title={row.name} details={<MemberFacts member={row} inFull />}>
              <Badge tone={row.status === 'added' ? 'accent' : 'neutral'}>{t(`status.${row.status}`)}</Badge>
            </Item>
          ))}
        </ItemList>
      </Card>
      {more}
    </>
  );
}
