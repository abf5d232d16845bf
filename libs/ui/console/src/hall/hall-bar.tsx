import type { Tournament } from '@scorebook/contracts';
import { useHallAddress, useJoinRequests } from '@scorebook/ui-api';
import { isPlayingOff } from '@scorebook/ui-fixtures';
import { HallAddress } from '@scorebook/ui-hall';
import { Button, Dialog, LinkButton } from '@scorebook/ui-kit';
import { BackupChip } from '@scorebook/ui-operations';
import { printUrl, routes, standingsUrl, withQuery } from '@scorebook/ui-page';
import { DoorOpen, FileCheck, ListOrdered, Monitor, Printer, QrCode as QrIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { RoundTimesButton } from './round-times';
import styles from './hall-bar.module.css';

/** The ways from the console to the rest of the hall. */
export function HallBar({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('consoleHall');
  const tabs = useText('tournament');
  const waiting = useJoinRequests().data?.length ?? 0;
  const { id, status, published } = tournament;
  return (
    <div className={styles.bar}>
      {tournament.traits.byRounds && status === 'running' && published > 0 && !isPlayingOff(tournament) && (
        <RoundTimesButton tournament={tournament} />
      )}
      <LinkButton
        size="small"
        href={withQuery(routes.wall, tournament.congress ? { event: tournament.congress.id } : { id })}
        target="_blank"
      >
        <Monitor />
        {t('bar.wall')}
      </LinkButton>
      <LinkButton size="small" href={printUrl(id)}>
        <Printer />
        {t('bar.print')}
      </LinkButton>
      {tournament.kind === 'chess' && !tournament.doubles && tournament.stages.every(({ traits }) => traits.trf) && (
        <LinkButton size="small" href={withQuery(routes.ratingReport, { id })}>
          <FileCheck />
          {t('bar.report')}
        </LinkButton>
      )}
      {status === 'running' && (
        <LinkButton size="small" href={standingsUrl(id)}>
          <ListOrdered />
          {tabs('tabs.standings')}
        </LinkButton>
      )}
      <LinkButton
        size="small"
        data-urgent={waiting > 0 || undefined}
        variant={waiting > 0 ? 'primary' : undefined}
        href={routes.desk}
      >
        <DoorOpen />
        {t('bar.desk', { waiting })}
      </LinkButton>
      <AddressChip />
      <BackupChip />
    </div>
  );
}

/** Small enough to stay in sight on every tab, and large at a click. */
function AddressChip(): ReactNode {
  const t = useText('consoleHall');
  const common = useText('common');
  const address = useHallAddress();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        <QrIcon />
        {address ?? t('address.title')}
      </Button>
      <Dialog open={open} title={t('address.title')} closeLabel={common('close')} onClose={() => setOpen(false)}>
        <HallAddress size={360} />
      </Dialog>
    </>
  );
}
