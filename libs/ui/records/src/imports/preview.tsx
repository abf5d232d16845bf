import type { ImportReport } from '@scorebook/contracts';
import { LIMITS } from '@scorebook/games-core';
import { Button, Field, Muted, Row, Stack } from '@scorebook/ui-kit';
import { useMemo, type ReactNode } from 'react';
import { useText } from '../messages';
import { ChangeableMatch, GameChoices } from './game-choices';
import type { ImportQueue } from './import-queue';
import { canImport, changesAnything, needsAnswer, type Decisions, type ImportJob } from './job';
import { GROUPS, overviewOf, type Overview, type PlacedMatch } from './overview';
import { Questions } from './questions';
import { ReadingFold, ReadingQuestions } from './reading';
import { Contents } from './report';
import { Summary } from './summary';
import { NearNames, WhoIsWho } from './who-is-who';
import styles from './imports.module.css';

interface PreviewProps {
  queue: ImportQueue;
  job: ImportJob;
  report: ImportReport;
  /** Its progress or its error, which takes the place of the hint beside the button. */
  status: ReactNode;
}

/** A line stays among the questions once it is answered, and does not jump to another list. */
function setAsideAsked(all: Overview['groups'], chosen: Decisions['games']): [PlacedMatch[], Overview['groups']] {
  const groups = { ...all };
  const isAsked = ({ place, match }: PlacedMatch): boolean =>
    place in chosen || match.status === 'conflict' || match.status === 'unclear';
  for (const group of GROUPS) groups[group] = all[group].filter((line) => !isAsked(line));
  return [GROUPS.flatMap((group) => all[group].filter(isAsked)).sort((a, b) => a.place - b.place), groups];
}

export function Preview({ queue, job, report, status }: PreviewProps): ReactNode {
  const t = useText('imports');
  const { id, options, games, phase } = job;
  const { groups: all, counts } = useMemo(() => overviewOf(report.matches), [report]);
  const [asked, groups] = useMemo(() => setAsideAsked(all, games), [all, games]);
  const reading = { options, onChange: readAs };
  const ofGames = { chosen: games, onChoose: (next: Decisions['games']) => queue.decide(id, { games: next }) };
  const ofPeople = { chosen: job.people, onChoose: (people: Decisions['people']) => queue.decide(id, { people }) };
  const others = queue
    .current()
    .filter((other) => other.id !== id && other.phase === 'previewed' && other.report?.reading.format === 'pdn');
  const unanswered = needsAnswer(report);

  function readAs(next: Decisions['options']): void {
    const anotherTable = next.sheet !== options.sheet || next.kind !== options.kind;
    queue.decide(id, { options: next, answers: anotherTable ? {} : job.answers });
  }

  function shareVariant(): void {
    for (const other of others) queue.decide(other.id, { options: { ...other.options, variant: options.variant } });
  }

  return (
    <fieldset className={styles.bare} disabled={phase === 'importing'}>
      {report.reading.table?.kind !== null && <Summary report={report} counts={counts} tense="preview" />}
      <ReadingQuestions reading={report.reading} {...reading} />
      <Questions
        questions={job.questions}
        answers={job.answers}
        onAnswer={(answers) => queue.decide(id, { answers })}
      />
      <NearNames people={report.people} {...ofPeople} />
      <GameChoices lines={asked} {...ofGames} />
      {counts.corrected > 0 && (
        <Field label={t('reason', { count: counts.corrected })} hint={t('reasonHint')}>
          <input
            maxLength={LIMITS.noteLength}
            value={job.reason}
            onChange={({ target }) => queue.explain(id, target.value)}
          />
        </Field>
      )}
      <Stack gap="s">
        <Row>
          <Button variant="primary" disabled={!canImport(job)} onClick={() => queue.commit([id])}>
            {t('submit')}
          </Button>
          {phase === 'previewed' && (unanswered || changesAnything(report)) && (
            <Muted>{t(unanswered ? 'answerFirst' : 'nothingYet')}</Muted>
          )}
          {phase === 'checking' && status}
        </Row>
        {phase !== 'checking' && status}
      </Stack>
      <Contents
        report={report}
        groups={groups}
        tense="preview"
        row={(line) => <ChangeableMatch {...line} {...ofGames} />}
      >
        <WhoIsWho people={report.people} choosing={ofPeople} />
        <ReadingFold report={report} {...reading} onShareVariant={others.length > 0 ? shareVariant : undefined} />
      </Contents>
    </fieldset>
  );
}
