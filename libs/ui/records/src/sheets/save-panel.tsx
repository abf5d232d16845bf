import type { Match, MatchSheet, NewSheet } from '@scorebook/contracts';
import { LIMITS } from '@scorebook/games-core';
import { matchQuery, queriesOf, received, write } from '@scorebook/ui-api';
import { Button, Field, Muted, Notice, Stack } from '@scorebook/ui-kit';
import { FormDialog, replayUrl } from '@scorebook/ui-page';
import { localDay, useGameText, useMatchText } from '@scorebook/ui-text';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { isSame } from './edits';
import type { Transcription } from './use-transcription';

interface SaveProps {
  match: Match;
  work: Transcription;
}

export function ReasonField(): ReactNode {
  return (
    <Field label={useText('sheets')('save.reason')}>
      <textarea name="reason" required rows={2} maxLength={LIMITS.noteLength} />
    </Field>
  );
}

function SaveDialog({
  match,
  work: { editor, reading, current },
  onClose,
}: SaveProps & { onClose: () => void }): ReactNode {
  const t = useText('sheets');
  const game = useGameText();
  const router = useRouter();
  const client = useQueryClient();
  const { names, outcome: recorded } = useMatchText(match);
  const { outcome, obstacle, contradictsResult } = reading;
  const flagged = reading.games.reduce((sum, each) => sum + each.flagged, 0);

  const save = useMutation({
    mutationFn: (request: NewSheet) => write('PUT /matches/{id}/sheet', { path: { id: match.id }, body: request }),
    onSuccess: (saved) => {
      client.removeQueries(queriesOf('GET /matches/{id}/replay', { path: { id: match.id } }));
      client.setQueryData(matchQuery(match.id).queryKey, received(saved));
      router.push(replayUrl(match.id));
    },
  });

  const given = outcome && {
    name: outcome.winner === null ? '' : names[outcome.winner],
    outcome: outcome.winner === null ? 'draw' : 'win',
    score: (outcome.winner === 1 ? outcome.score.toReversed() : outcome.score)
      .map((points) => game.score(match.kind, points))
      .join('–'),
  };
  return (
    <FormDialog
      title={t(match.sheet ? 'save.correction' : 'save.open')}
      status={save}
      submitLabel={t('save.submit')}
      incomplete={!current || obstacle !== null || save.isSuccess}
      onCancel={onClose}
      onSubmit={(field) =>
        save.mutate({ sheet: editor.sheet, reason: field('reason') || undefined, playedOn: field('day') || undefined })
      }
    >
      {obstacle && <Notice tone="warning">{obstacle}</Notice>}
      {recorded ? <p>{t('save.keepsResult', { result: recorded })}</p> : given && <p>{t('save.givesResult', given)}</p>}
      {contradictsResult && <Notice tone="warning">{t('contradiction')}</Notice>}
      {flagged > 0 && <Notice tone="warning">{t('save.flagged', { count: flagged })}</Notice>}
      {!recorded && given && (
        <Field label={t('save.day')}>
          <input type="date" name="day" required defaultValue={localDay()} max={localDay()} />
        </Field>
      )}
      {match.sheet && !save.isSuccess && <ReasonField />}
    </FormDialog>
  );
}

export function SavePanel({ match, stored, work }: SaveProps & { stored: MatchSheet }): ReactNode {
  const t = useText('sheets');
  const [saving, setSaving] = useState(false);
  const { draft, editor, reading } = work;
  const onRecord = isSame(editor.sheet, stored.saved);
  const blank = editor.sheet.games.every(({ entries }) => entries.length === 0);
  return (
    <Stack gap="s">
      {reading.contradictsResult && <Notice tone="warning">{t('contradiction')}</Notice>}
      <Button variant="primary" disabled={onRecord || blank} onClick={() => setSaving(true)}>
        {t(match.sheet ? 'save.correction' : 'save.open')}
      </Button>
      <Muted>{onRecord ? t('draft.onRecord') : blank ? t('draft.blank') : t(`draft.${draft.status}`)}</Muted>
      {saving && <SaveDialog match={match} work={work} onClose={() => setSaving(false)} />}
    </Stack>
  );
}
