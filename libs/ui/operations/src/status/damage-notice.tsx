import type { ClubStatus } from '@scorebook/contracts';
import { useSession } from '@scorebook/ui-api';
import { LinkButton, Notice, Row, Stack } from '@scorebook/ui-kit';
import { routes } from '@scorebook/ui-page';
import { useFormats } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from './operations.module.css';

export function DamageNotice({
  damage: { position, wayBack },
}: {
  damage: NonNullable<ClubStatus['damage']>;
}): ReactNode {
  const t = useText('operations');
  const formats = useFormats();
  const { atLaptop, club } = useSession();
  const [backup, commands] = [wayBack?.backup, atLaptop && !club.demo ? undefined : wayBack?.commands];
  return (
    <Notice tone="danger">
      <Stack gap="s">
        <strong>{t('damage.title', { position })}</strong>
        <p>{t('damage.text')}</p>
        {atLaptop && !club.demo && (
          <>
            <p>{t('damage.restoreHere')}</p>
            <Row>
              <LinkButton href={routes.laptop}>{t('damage.manage')}</LinkButton>
            </Row>
          </>
        )}
        {commands && (
          <p>{backup ? t('damage.restore', { time: formats.dateTime(backup.at) }) : t('damage.restoreOwn')}</p>
        )}
        {commands?.map((command) => (
          <code key={command} className={styles.verbatim}>
            {command}
          </code>
        ))}
      </Stack>
    </Notice>
  );
}
