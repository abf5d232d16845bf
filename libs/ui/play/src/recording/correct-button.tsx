import type { Match, ResultCorrection } from '@scorebook/contracts';
import { LIMITS } from '@scorebook/games-core';
import { useHasRole, useWrite, write } from '@scorebook/ui-api';
import { Button, Field } from '@scorebook/ui-kit';
import { FormDialog } from '@scorebook/ui-page';
import { useMatchText } from '@scorebook/ui-text';
import { PenLine } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { DayField, DRAW, OutcomeFields, outcomeOf, type Answers } from './outcome-fields';

/** For an official, on a result that was typed in or imported outside any tournament. */
export function CorrectButton({ match }: { match: Match }): ReactNode {
  const t = useText('record');
  const [open, setOpen] = useState(false);
  const correctable =
    useHasRole('arbiter') && !match.tournament && match.origin !== 'online' && match.result?.reason === 'reported';
  return (
    correctable && (
      <>
        <Button onClick={() => setOpen(true)}>
          <PenLine />
          {t('correct.title')}
        </Button>
        {open && <CorrectDialog match={match} onClose={() => setOpen(false)} />}
      </>
    )
  );
}

function CorrectDialog({ match: current, onClose }: { match: Match; onClose: () => void }): ReactNode {
  const t = useText('record');
  // The correction names the version that the arbiter saw, so a concurrent change is a conflict.
  const [match] = useState(current);
  const { names } = useMatchText(match);
  const { players, score, version } = match;
  const [answers, setAnswers] = useState<Answers>({
    starter: players[0],
    winner: match.result?.winner ?? DRAW,
    points: score ? { [players[0]]: String(score[0]), [players[1]]: String(score[1]) } : {},
  });
  const [day, setDay] = useState(match.playedOn?.length === 10 ? match.playedOn : '');
  const correct = useWrite(
    (request: ResultCorrection) => write('PUT /results/{id}', { path: { id: match.id }, body: request }),
    onClose,
  );
  const outcome = outcomeOf(match, players, answers);

  return (
    <FormDialog
      title={t('correct.title')}
      status={correct}
      submitLabel={t('correct.submit')}
      incomplete={!outcome}
      onCancel={onClose}
      onSubmit={(field) =>
        outcome && correct.mutate({ ...outcome, playedOn: day || undefined, reason: field('reason'), version })
      }
    >
      <OutcomeFields
        terms={match}
        players={[
          { value: players[0], label: names[0] },
          { value: players[1], label: names[1] },
        ]}
        asksColours={match.origin !== 'imported'}
        value={answers}
        onChange={setAnswers}
      />
      <DayField value={day} onChange={setDay} />
      <Field label={t('correct.reason')} hint={t('correct.reasonHint')}>
        <textarea name="reason" rows={2} required maxLength={LIMITS.noteLength} />
      </Field>
    </FormDialog>
  );
}
