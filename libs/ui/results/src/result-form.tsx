import type { FixtureResult } from '@scorebook/contracts';
import { isRefusal, useWrite, writeMinimal } from '@scorebook/ui-api';
import { colourOf } from '@scorebook/ui-fixtures';
import { Choice } from '@scorebook/ui-kit';
import { Form } from '@scorebook/ui-page';
import { useState, type ReactNode } from 'react';
import { CorrectionPreview } from './correction-preview';
import { useText } from './messages';
import { latestOutcome, sameOutcome, useOutcomeText, type Outcome } from './outcome';
import { OutcomeField } from './outcome-field';
import { PlayedOnField } from './played-on-field';
import { correctionOf, DependentsField, ReasonField, type Policy, type RulingFormProps } from './ruling-fields';
import { NO_SCORE, ScoreFields, scoreOf } from './score-fields';

export function ResultForm(form: RulingFormProps): ReactNode {
  const { path, tournament, fixture, players, entrants, onClose } = form;
  const t = useText('result');
  const outcomeText = useOutcomeText(tournament);
  const recorded = latestOutcome(fixture);
  const recordedScore = recorded && !fixture.ratedAs && fixture.score ? fixture.score.map(String) : NO_SCORE;
  const wasReversed = fixture.result?.reversed ?? false;
  const [outcome, setOutcome] = useState(recorded);
  const [score, setScore] = useState(recordedScore);
  const [reversed, setReversed] = useState(wasReversed);
  const recordedDay = fixture.playedOn?.length === 10 ? fixture.playedOn : '';
  const [day, setDay] = useState(recordedDay);
  const [dependents, setDependents] = useState<Policy>('keep');
  const [reasonDemanded, setReasonDemanded] = useState(false);
  const save = useWrite(async (result: FixtureResult) => {
    await writeMinimal('PUT /tournaments/{id}/fixtures/{fixture}/result', { path, body: result }).catch(
      (error: unknown) => {
        if (isRefusal(error, 'reason-needed')) setReasonDemanded(true);
        throw error;
      },
    );
  }, onClose);

  const played = !outcome?.forfeit;
  const result = outcome && {
    ...outcome,
    score: played && !outcome.losers ? scoreOf(score) : undefined,
    // The match may have been dated on its own page since.
    playedOn: (day !== recordedDay && day) || undefined,
    reversed: reversed === wasReversed ? undefined : reversed,
  };
  const newOutcome = !sameOutcome(outcome, recorded);
  // A new score may change a tie-break, and so who goes up.
  const qualifying = (fixture.stage ?? 0) < tournament.stage;
  const newScore = score.join() !== recordedScore.join();
  const newDay = day !== '' && day !== recordedDay;
  const corrects =
    recorded !== null && (newOutcome || reversed !== wasReversed || (newScore && fixture.score !== null));

  function choose(next: Outcome): void {
    setOutcome(next);
    // The question about later matches goes away, and comes back with its first answer.
    if (sameOutcome(next, recorded) && !qualifying) setDependents('keep');
    // The recorded score would contradict another outcome.
    if (recorded) setScore(sameOutcome(next, recorded) ? recordedScore : NO_SCORE);
  }

  return (
    <Form
      status={save}
      submitLabel={outcome ? t('record', { outcome: outcomeText(outcome) }) : t('recordUnchosen')}
      incomplete={!newOutcome && !corrects && !(outcome && (newScore || newDay))}
      onCancel={onClose}
      onSubmit={(field) => result && save.mutate({ ...result, ...correctionOf(field), revision: fixture.revision })}
    >
      <OutcomeField form={form} value={outcome} onChange={choose} />
      {played && !outcome?.losers && (fixture.length > 1 || !tournament.hasColours) && (
        <ScoreFields form={form} label={t('score')} value={score} onChange={setScore} />
      )}
      {played && tournament.hasColours && (
        <Choice
          type="checkbox"
          label={t('reversed', { name: entrants.name(players[1]), colour: colourOf(tournament, 0) })}
          checked={reversed}
          onChange={({ target }) => setReversed(target.checked)}
        />
      )}
      {played && <PlayedOnField value={day} onChange={setDay} />}
      {corrects && result && (
        <>
          {(newOutcome || qualifying) && (
            <DependentsField tournament={tournament} fixture={fixture} onChange={setDependents} />
          )}
          <CorrectionPreview form={form} result={{ ...result, dependents }} />
        </>
      )}
      {(fixture.live || corrects || (newDay && recordedDay !== '') || reasonDemanded) && <ReasonField />}
    </Form>
  );
}
