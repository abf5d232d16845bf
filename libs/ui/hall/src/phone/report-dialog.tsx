import type { ResultReport } from '@scorebook/contracts';
import { useWrite } from '@scorebook/ui-api';
import { useEntrants } from '@scorebook/ui-fixtures';
import { Choice, FieldGroup, Muted } from '@scorebook/ui-kit';
import { FormDialog } from '@scorebook/ui-page';
import { hasDraws, NO_SCORE, PlayedOnField, ScoreFields, scoreOf, useReportText } from '@scorebook/ui-results';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { reportResult } from './api';
import { opponentOf, type GameProps } from './own-fixtures';

export function ReportDialog({ onClose, ...props }: GameProps & { onClose: () => void }): ReactNode {
  const { tournament, fixture, viewerId } = props;
  const t = useText('phone');
  const entrants = useEntrants(tournament);
  const reportText = useReportText(tournament);
  const [winner, setWinner] = useState<string | null>();
  const [typed, setTyped] = useState(NO_SCORE);
  const [day, setDay] = useState('');
  const send = useWrite((report: ResultReport) => reportResult(tournament.id, fixture.id, report), onClose);
  const [first, second] = fixture.players;
  const opponent = opponentOf(props);
  if (!first || !second || !opponent) return null;

  const report = winner !== undefined && { winner, score: scoreOf(typed) ?? null, playedOn: day || null };
  const choice = (value: string | null, label: string): ReactNode => (
    <Choice type="radio" name="winner" label={label} checked={winner === value} onChange={() => setWinner(value)} />
  );
  return (
    <FormDialog
      title={t('report.open')}
      status={send}
      submitLabel={
        report
          ? t('report.send', { result: reportText(fixture, { ...report, playedOn: null }) })
          : t('report.sendUnchosen')
      }
      incomplete={!report}
      onSubmit={() => report && send.mutate({ ...report, matchId: fixture.matchId ?? undefined })}
      onCancel={onClose}
    >
      <FieldGroup label={t('report.whoWon')}>
        {choice(viewerId, t('report.me', { name: entrants.name(viewerId) }))}
        {choice(opponent, entrants.name(opponent))}
        {hasDraws(tournament) && choice(null, t('report.draw'))}
      </FieldGroup>
      {(fixture.length > 1 || !tournament.hasColours) && (
        <ScoreFields
          form={{ tournament, fixture, entrants, players: [first, second] }}
          label={t('report.score')}
          value={typed}
          onChange={setTyped}
        />
      )}
      {tournament.traits.anyOrder && <PlayedOnField value={day} onChange={setDay} />}
      <Muted>{t('report.noShow')}</Muted>
    </FormDialog>
  );
}
