import type { Match, MatchSheet } from '@scorebook/contracts';
import { useWrite, write } from '@scorebook/ui-api';
import { Button, Disclosure, Facts, Notice, Row, Stack } from '@scorebook/ui-kit';
import { ErrorNotice, FormDialog } from '@scorebook/ui-page';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { atEnd, isSame, removeGame } from './edits';
import { ReasonField } from './save-panel';
import type { Transcription } from './use-transcription';

const KEYS = ['enter', 'choose', 'asWritten', 'step', 'undo', 'leave'] as const;

export function DraftConflict({ work: { draft, editor } }: { work: Transcription }): ReactNode {
  const t = useText('sheets');
  const settle = useMutation({
    mutationFn: async (takeOther: boolean) => {
      const other = await draft.catchUp();
      if (other && takeOther) editor.edit(() => atEnd(other));
    },
  });
  return (
    <Notice tone="danger">
      <Stack gap="s">
        <p>{t('conflict.text')}</p>
        <Row>
          <Button size="small" onClick={() => settle.mutate(true)}>
            {t('conflict.other')}
          </Button>
          <Button size="small" onClick={() => settle.mutate(false)}>
            {t('conflict.mine')}
          </Button>
        </Row>
        <ErrorNotice error={settle.error} />
      </Stack>
    </Notice>
  );
}

function Withdraw({ match }: { match: Match }): ReactNode {
  const t = useText('sheets');
  const [asking, setAsking] = useState(false);
  const withdraw = useWrite((reason: string) =>
    write('POST /matches/{id}/sheet/withdrawal', { path: { id: match.id }, body: { reason } }),
  );
  return (
    <>
      <Button size="small" onClick={() => setAsking(true)}>
        {t('withdraw.open')}
      </Button>
      {asking && (
        <FormDialog
          danger
          title={t('withdraw.open')}
          status={withdraw}
          submitLabel={t('withdraw.submit')}
          onCancel={() => setAsking(false)}
          onSubmit={(field) => withdraw.mutate(field('reason'))}
        >
          <p>{t('withdraw.consequence')}</p>
          <ReasonField />
        </FormDialog>
      )}
    </>
  );
}

/** What is seldom needed. Undo brings back whatever these clear. */
export function SheetTools({
  match,
  stored,
  work,
}: {
  match: Match;
  stored: MatchSheet;
  work: Transcription;
}): ReactNode {
  const t = useText('sheets');
  const { editor } = work;
  const { saved } = stored;
  return (
    <div>
      <Disclosure summary={t('keys.title')}>
        <Facts items={KEYS.map((key) => [t(`keys.${key}.key`), t(`keys.${key}.does`)])} />
      </Disclosure>
      <Disclosure summary={t('clear.title')}>
        <Row>
          <Button size="small" onClick={() => editor.edit(removeGame)}>
            {t('clear.game')}
          </Button>
          {saved && !isSame(saved, editor.sheet) && (
            <Button size="small" onClick={() => editor.edit(() => atEnd(saved))}>
              {t('clear.revert')}
            </Button>
          )}
          {match.sheet && <Withdraw match={match} />}
        </Row>
      </Disclosure>
    </div>
  );
}
