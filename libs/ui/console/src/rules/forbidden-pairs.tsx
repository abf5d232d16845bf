import type { Tournament } from '@scorebook/contracts';
import { ForbiddenPairs } from '@scorebook/ui-formats';
import { Button, Dialog, Stack } from '@scorebook/ui-kit';
import { ErrorNotice } from '@scorebook/ui-page';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { useRulesChange } from './use-rules-change';

/** Each change is saved at once, and holds for the rounds that are still to be paired. */
export function ForbiddenPairsEditor({ tournament }: { tournament: Tournament }): ReactNode {
  const save = useRulesChange(tournament);
  return (
    <Stack>
      <ForbiddenPairs
        players={tournament.entrants}
        forbidden={(save.isPending && save.variables.forbidden) || tournament.rules.forbidden}
        onChange={(forbidden) => save.mutate({ forbidden })}
      />
      <ErrorNotice error={save.error} />
    </Stack>
  );
}

export function ForbiddenPairsButton({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('console');
  const common = useText('common');
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        {t('rules.forbidden.change')}
      </Button>
      <Dialog
        open={open}
        title={t('rules.forbidden.title')}
        closeLabel={common('close')}
        onClose={() => setOpen(false)}
      >
        <ForbiddenPairsEditor tournament={tournament} />
      </Dialog>
    </>
  );
}
