import type { Tournament } from '@scorebook/contracts';
import { useHallAddress } from '@scorebook/ui-api';
import { numbersTo } from '@scorebook/ui-fixtures';
import { FormatInConsole } from '@scorebook/ui-formats';
import { HallAddress } from '@scorebook/ui-hall';
import { Card, EmptyState, Stack } from '@scorebook/ui-kit';
import { RoundDrop } from '@scorebook/ui-records';
import { isSingleMatch } from '@scorebook/ui-teams';
import { ListChecks } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { DraftEditor } from './draft/draft-editor';
import { useText } from './messages';
import { Attendance } from './players/attendance';
import { ReEntries } from './players/re-entries';
import { hasRollCall, RollCall } from './players/roll-call';
import { ResultDesk } from './results/result-desk';
import type { EntryQueue } from './results/use-entry-queue';
import { RoundChooser } from './round-chooser';
import { RoundTools } from './round-tools';
import styles from './styles/play-view.module.css';

interface PlayViewProps {
  tournament: Tournament;
  queue: EntryQueue;
  /** Null for whatever is current: the draft, or else the last round published. */
  round: number | null;
  onRound: (round: number | null) => void;
}

export function PlayView({ tournament, queue, round, onRound }: PlayViewProps): ReactNode {
  const t = useText('console');
  const hall = useText('consoleHall');
  const reachable = useHallAddress() !== null;
  const [padPlace, setPadPlace] = useState<HTMLElement | null>(null);
  const { published, next, status } = tournament;
  const byRounds = tournament.traits.byRounds;
  const single = isSingleMatch(tournament);
  const drafting = next === 'publish';
  const rollCall = hasRollCall(tournament) && round === null;
  const address = (
    <Card title={hall('address.title')}>
      <HallAddress size={status === 'draft' ? 224 : 128} />
    </Card>
  );
  const current = drafting ? 'draft' : String(published);
  const rounds = numbersTo(published).map((number) => ({ value: `${number}`, label: `${number}` }));
  const options = drafting ? [...rounds, { value: 'draft', label: t('draft.tab') }] : rounds;
  const chooser = byRounds && options.length > 1 && (
    <RoundChooser
      label={t('round.choose')}
      value={round === null ? current : String(round)}
      options={options}
      onChange={(value) => onRound(value === current ? null : Number(value))}
    />
  );

  return (
    <div className={styles.layout} data-roll-call={rollCall || undefined}>
      <Stack>
        {status !== 'draft' && <FormatInConsole tournament={tournament} part="Above" />}
        {rollCall && <RollCall key={published} tournament={tournament} />}
        {drafting && round === null ? (
          <DraftEditor tournament={tournament} chooser={chooser} />
        ) : status === 'draft' || (byRounds && published === 0) ? (
          !rollCall && (
            <Card>
              <EmptyState icon={<ListChecks />} title={t('round.none')} text={t('round.noneHint')} />
            </Card>
          )
        ) : (
          <ResultDesk
            key={`${tournament.stage}/${round ?? published}`}
            tournament={tournament}
            queue={queue}
            round={byRounds ? (round ?? published) : null}
            chooser={chooser}
            padPlace={padPlace}
          />
        )}
        {status !== 'draft' && <FormatInConsole tournament={tournament} />}
        {status !== 'draft' && !(drafting && round === null) && <RoundDrop tournament={tournament} />}
        {status === 'running' && reachable && address}
      </Stack>
      <div className={styles.column}>
        <div ref={setPadPlace} className={styles.place} />
        <div className={styles.side}>
          <ReEntries tournament={tournament} />
          {!rollCall && !tournament.traits.continuous && !single && status !== 'finished' && (
            <Attendance tournament={tournament} />
          )}
          {status !== 'draft' && !drafting && !single && round === null && <RoundTools tournament={tournament} />}
          {status === 'draft' && address}
        </div>
      </div>
    </div>
  );
}
