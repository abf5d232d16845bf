import type { Fixture, Tournament } from '@scorebook/contracts';
import type { BySeat } from '@scorebook/games-core';
import { useFixtureText, useIsOwn, type Entrants } from '@scorebook/ui-fixtures';
import { Button, Dialog, Muted, Notice, Row, Segmented, Stack } from '@scorebook/ui-kit';
import { Details } from '@scorebook/ui-page';
import { useGameText } from '@scorebook/ui-text';
import { useIsMutating } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { AdjournForm } from './adjourn-form';
import { AttachForm } from './attach-form';
import { useText } from './messages';
import { countedOutcome, latestOutcome, useOutcomeText } from './outcome';
import { ResultForm } from './result-form';
import { UndoForm } from './undo-form';
import { useReportText } from './use-report-text';

const FORMS = { table: ResultForm, file: AttachForm, adjourn: AdjournForm, resume: AdjournForm, undo: UndoForm };

export type Way = keyof typeof FORMS;

function waysFor({ status, adjourned, canUndo }: Fixture): Way[] {
  if (status === 'open') return ['table', 'file', adjourned ? 'resume' : 'adjourn'];
  return canUndo ? ['table', 'file', 'undo'] : ['table', 'file'];
}

interface ResultDialogProps {
  tournament: Tournament;
  fixture: Fixture;
  entrants: Entrants;
  startWith?: Way;
  onClose: () => void;
}

export function ResultDialog({ tournament, fixture, entrants, startWith, onClose }: ResultDialogProps): ReactNode {
  const t = useText('result');
  const match = useText('matchSummary');
  const game = useGameText();
  const text = useFixtureText(tournament);
  const outcomeText = useOutcomeText(tournament);
  const hall = useText('result');
  const reportText = useReportText(tournament);
  const own = useIsOwn(tournament)(fixture);
  const saving = useIsMutating() > 0;
  const [way, setWay] = useState(startWith ?? 'table');
  // The forms keep the fixture as the arbiter saw it, so that a concurrent change is a conflict.
  const [seen, setSeen] = useState(fixture);
  const [first, second] = seen.players;
  if (first === null || second === null) return null;

  const players: BySeat<string> = [first, second];
  // An attached file changes the fixture too, and its report stays open afterwards.
  const overtaken = fixture.revision !== seen.revision && !saving && way !== 'file';
  const WayForm = FORMS[way];

  function startAgain(): void {
    setSeen(fixture);
    setWay('table');
  }

  return (
    <Dialog
      open
      title={match('title', { first: entrants.name(first), second: entrants.name(second) })}
      onClose={onClose}
    >
      <Stack>
        <Muted>
          <Details
            items={[
              text.round(seen),
              game.length(tournament.kind, seen.length),
              seen.result && t('recorded', { outcome: outcomeText(countedOutcome(seen)) }),
              seen.ratedAs && t('ratedAs', { outcome: outcomeText(latestOutcome(seen)) }),
            ]}
          />
        </Muted>
        {overtaken && (
          <Notice tone="danger">
            <Stack gap="s">
              <p>{t('overtaken', { outcome: outcomeText(latestOutcome(fixture)) })}</p>
              <Row>
                <Button size="small" onClick={startAgain}>
                  {t('startAgain')}
                </Button>
              </Row>
            </Stack>
          </Notice>
        )}
        {fixture.reports.map((report) => (
          <Notice key={report.player}>
            {hall('board.reported', { name: entrants.name(report.player), result: reportText(fixture, report) })}
          </Notice>
        ))}
        <Segmented
          label={t('way')}
          value={way}
          options={waysFor(seen).map((value) => ({ value, label: t(`ways.${value}`) }))}
          onChange={setWay}
        />
        {fixture.live && <Notice tone="warning">{t('live')}</Notice>}
        {own && <Notice tone="warning">{t(fixture.live || fixture.source === 'online' ? 'ownOnline' : 'own')}</Notice>}
        <WayForm
          key={seen.revision}
          path={{ id: tournament.id, fixture: seen.id }}
          fixture={seen}
          {...{ tournament, players, entrants, onClose }}
        />
      </Stack>
    </Dialog>
  );
}
