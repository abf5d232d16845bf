import { hasRole, isRefusal, useSession, useTournament } from '@scorebook/ui-api';
import { dropEntries, isPending, useKeptEntries } from '@scorebook/ui-console';
import { Button, LinkButton, Notice, Row, Stack } from '@scorebook/ui-kit';
import { routes } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useText } from '../messages';

/** Points to results that wait in this browser. The console of the tournament `except` lists its own. */
export function KeptEntriesNotice({ except }: { except: string | undefined }): ReactNode {
  const t = useText('shell');
  const { viewer } = useSession();
  const { entries, stalled } = useKeptEntries();
  const waiting = entries.filter((entry) => stalled || !isPending(entry, viewer?.id));
  if (waiting.length === 0) return null;
  if (!hasRole(viewer, 'arbiter')) return <Notice tone="warning">{t('unsaved.needsArbiter')}</Notice>;
  return [...new Set(waiting.map(({ tournament }) => tournament))]
    .filter((id) => id !== except)
    .map((id) => <Waiting key={id} id={id} />);
}

function Waiting({ id }: { id: string }): ReactNode {
  const t = useText('shell');
  const gone = isRefusal(useTournament(id).error, 'tournament-not-found');
  return (
    <Notice tone="warning">
      <Stack gap="s">
        <p>{t(gone ? 'unsaved.gone' : 'unsaved.elsewhere')}</p>
        <Row>
          {gone ? (
            <Button size="small" onClick={() => dropEntries(({ tournament }) => tournament === id)}>
              {t('unsaved.discard')}
            </Button>
          ) : (
            <LinkButton size="small" href={routes.console(id)}>
              {t('unsaved.review')}
            </LinkButton>
          )}
        </Row>
      </Stack>
    </Notice>
  );
}
