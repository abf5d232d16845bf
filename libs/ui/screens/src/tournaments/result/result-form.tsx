import type { FixtureResult } from '@scorebook/contracts';
import { SEATS } from '@scorebook/games-core';
import { Choice, Field, FieldGroup } from '@scorebook/ui-kit';
import { useState, type ReactNode } from 'react';
import { isRefusal, write } from '../../api/http';
import { useWrite } from '../../api/use-write';
import { Form } from '../../parts/form';
import { useText } from '../../text/use-text';
import { PointsInput } from './points-input';
import styles from './result-form.module.css';
import { correctionOf, DependentsField, ReasonField, type RulingFormProps } from './ruling-fields';

export function ResultForm({ path, tournament, fixture, players, entrants, onClose }: RulingFormProps): ReactNode {
  const t = useText('result');
  // What the arbiter saw on opening: the form must not change shape when its own result arrives.
  const [recorded] = useState(fixture);
  const done = recorded.status === 'done';
  const recordedScore = done && recorded.score ? recorded.score.map(String) : ['', ''];
  const [winner, setWinner] = useState(recorded.winner);
  const [score, setScore] = useState(recordedScore);
  const [reasonDemanded, setReasonDemanded] = useState(false);
  const save = useWrite(async (result: FixtureResult) => {
    await write('PUT', `${path}/result`, result).catch((error: unknown) => {
      if (isRefusal(error, 'reason-needed')) setReasonDemanded(true);
      throw error;
    });
  }, onClose);

  const scored = score.some((points) => points !== '');
  const newWinner = done && winner !== recorded.winner;
  const newScore = done && recorded.score !== null && score.join() !== recordedScore.join();

  function chooseWinner(id: string): void {
    setWinner(id);
    // The recorded score would contradict another winner.
    if (done) setScore(id === recorded.winner ? recordedScore : ['', '']);
  }

  return (
    <Form
      status={save}
      submitLabel={winner ? t('record', { name: entrants.name(winner) }) : t('recordUnchosen')}
      incomplete={winner === null}
      onCancel={onClose}
      onSubmit={(field) =>
        save.mutate({
          winner,
          score: scored ? [Number(score[0]), Number(score[1])] : undefined,
          ...correctionOf(field),
        })
      }
    >
      <FieldGroup label={t('whoWon')}>
        {players.map((id) => (
          <Choice
            key={id}
            type="radio"
            name="winner"
            label={entrants.name(id)}
            checked={winner === id}
            onChange={() => chooseWinner(id)}
          />
        ))}
      </FieldGroup>
      <FieldGroup label={t('score')}>
        <div className={styles.score}>
          {SEATS.map((seat) => (
            <Field key={seat} label={entrants.name(players[seat])}>
              <PointsInput
                kind={tournament.kind}
                length={fixture.length}
                required={scored}
                value={score[seat] ?? ''}
                onChange={(points) => setScore(score.with(seat, points))}
              />
            </Field>
          ))}
        </div>
      </FieldGroup>
      {(recorded.live || newWinner || newScore || reasonDemanded) && <ReasonField />}
      {newWinner && <DependentsField fixture={recorded} />}
    </Form>
  );
}
