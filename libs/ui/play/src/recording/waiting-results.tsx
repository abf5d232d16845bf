import type { ReportAnswer, WaitingResult } from '@scorebook/contracts';
import { useWrite, write } from '@scorebook/ui-api';
import { colourOf } from '@scorebook/ui-fixtures';
import { Button, Disclosure, promptStyles } from '@scorebook/ui-kit';
import { Details, ErrorNotice } from '@scorebook/ui-page';
import { useFormats, useGameText, useNames } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { hasColours } from '../game-choice/colours';
import { useWaitingResults } from './use-waiting-results';
import styles from './results.module.css';

/** A report waits for the opponent and, once they dispute it, for an official. */
function waitsForViewer({ answers, disputed }: WaitingResult): boolean {
  return answers.includes('dispute') || (disputed && answers.includes('reject'));
}

/** The reports that the viewer can answer, or that of one match. Nothing at all when there is none. */
export function WaitingResults({ matchId }: { matchId?: string }): ReactNode {
  const t = useText('record');
  const { data = [] } = useWaitingResults();
  if (matchId) return <Reports reports={data.filter(({ id }) => id === matchId)} />;
  const own = data.filter(({ answers }) => answers.includes('withdraw'));
  const others = data.filter((report) => !waitsForViewer(report) && !own.includes(report));
  return (
    <>
      <Reports reports={[...data.filter(waitsForViewer), ...own]} />
      {others.length > 0 && (
        <Disclosure summary={t('waiting.others', { count: others.length })}>
          <Reports reports={others} />
        </Disclosure>
      )}
    </>
  );
}

function Reports({ reports }: { reports: readonly WaitingResult[] }): ReactNode {
  const t = useText('record');
  return (
    reports.length > 0 && (
      <ul className={promptStyles.prompts} aria-label={t('waiting.title')}>
        {reports.map((report) => (
          <Report key={report.id} report={report} />
        ))}
      </ul>
    )
  );
}

function Report({ report }: { report: WaitingResult }): ReactNode {
  const t = useText('record');
  const game = useGameText();
  const formats = useFormats();
  const nameOf = useNames();
  const { id, kind, variant, length, people, winner, score, disputed, answers } = report;
  const give = useWrite((answer: ReportAnswer) =>
    write('POST /results/{id}/answer', { path: { id }, body: { answer } }),
  );
  const [top, bottom] = winner === people[1].id ? ([1, 0] as const) : ([0, 1] as const);
  const [author, opponent] = report.reporter === people[0].id ? people : [people[1], people[0]];
  const status = disputed ? 'disputed' : answers.includes('withdraw') ? 'sent' : 'reported';
  const urgent = waitsForViewer(report);

  return (
    <li className={promptStyles.prompt} data-urgent={urgent || undefined}>
      <div>
        <p className={promptStyles.situation}>
          {t(`waiting.${status}`, { author: nameOf(author), opponent: nameOf(opponent) })}
        </p>
        <h2>
          {t(winner === null ? 'waiting.drew' : 'waiting.beat', {
            first: nameOf(people[top]),
            second: nameOf(people[bottom]),
          })}
        </h2>
        <p className={promptStyles.details}>
          <Details
            items={[
              score && length !== 1 && `${game.score(kind, score[top])}–${game.score(kind, score[bottom])}`,
              game.variant(kind, variant),
              (length !== 1 || !hasColours(kind)) && game.length(kind, length),
              hasColours(kind) && t('waiting.started', { name: nameOf(people[0]), colour: colourOf(report, 0) }),
              formats.day(report.playedOn),
            ]}
          />
        </p>
        <ErrorNotice error={give.error} />
      </div>
      <span className={styles.answers}>
        {answers.map((answer) => (
          <Button
            key={answer}
            variant={urgent && answer === 'confirm' ? 'primary' : 'secondary'}
            disabled={give.isPending}
            onClick={() => give.mutate(answer)}
          >
            {t(`answers.${answer}`)}
          </Button>
        ))}
      </span>
    </li>
  );
}
