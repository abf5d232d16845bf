import type { ArenaTable } from '@scorebook/contracts';
import { Muted, Notice, Row } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from './messages';
import { TimeLeft } from './time-left';

/** The time that is left and what goes on, until the last game has ended. */
export function Status({ table, timer = true }: { table: ArenaTable; timer?: boolean }): ReactNode {
  const t = useText('arena');
  const { endsAt, over, playing, waiting } = table;
  if (over) return playing > 0 && <Notice>{t('overtime', { playing })}</Notice>;
  return (
    endsAt && (
      <Row justify="between">
        {timer && <TimeLeft endsAt={endsAt} />}
        <Muted>{t('activity', { playing, waiting })}</Muted>
      </Row>
    )
  );
}
