import type { LadderChallenge, Person, Tournament } from '@scorebook/contracts';
import { useWrite } from '@scorebook/ui-api';
import { Button, Choice, FieldGroup, type ButtonLook } from '@scorebook/ui-kit';
import { ConfirmButton, ErrorNotice, FormDialog } from '@scorebook/ui-page';
import { useState, type ReactNode } from 'react';
import { answerChallenge, makeChallenge } from './api';
import { useText } from './messages';
import { useLadderText } from './wording';

interface ChallengeButtonProps extends ButtonLook {
  tournament: Tournament;
  challenger: string;
  defender: Person;
}

export function ChallengeButton({ tournament, challenger, defender, ...look }: ChallengeButtonProps): ReactNode {
  const t = useText('ladder');
  const name = useLadderText().name(defender);
  const { playDays = 0, onWin = 'take' } = tournament.rules;
  return (
    <ConfirmButton
      {...look}
      harmless
      label={t('challenge.label')}
      question={t('challenge.question', { name })}
      consequence={t('challenge.consequence', { name, days: playDays, onWin })}
      perform={() => makeChallenge(tournament.id, { players: [challenger, defender.id] })}
    />
  );
}

interface AnswerProps extends ButtonLook {
  tournament: Tournament;
  challenge: LadderChallenge;
}

/** It asks first only where the defender has a choice to make. */
export function AcceptButton({ tournament, challenge, ...look }: AnswerProps): ReactNode {
  const t = useText('ladder');
  const text = useLadderText();
  const [asking, setAsking] = useState(false);
  const accept = useWrite((movesFirst: boolean | undefined) =>
    answerChallenge(tournament.id, challenge.number, { answer: 'accept', movesFirst }),
  );
  const chooses = tournament.hasColours && tournament.rules.firstMove === 'choice';
  return (
    <>
      <Button
        variant="primary"
        {...look}
        disabled={accept.isPending}
        onClick={() => (chooses ? setAsking(true) : accept.mutate(undefined))}
      >
        {t('answer.accept')}
      </Button>
      {asking ? (
        <FormDialog
          title={text.pair(challenge)}
          status={accept}
          submitLabel={t('answer.accept')}
          onSubmit={(field) => accept.mutate(field('first') === 'defender')}
          onCancel={() => setAsking(false)}
        >
          <FieldGroup label={t('terms.firstMove.label')}>
            {(['defender', 'challenger'] as const).map((side) => (
              <Choice key={side} required type="radio" name="first" value={side} label={text.name(challenge[side])} />
            ))}
          </FieldGroup>
        </FormDialog>
      ) : (
        <ErrorNotice error={accept.error} />
      )}
    </>
  );
}

export function RefuseButton({ tournament, challenge, ...look }: AnswerProps): ReactNode {
  const t = useText('ladder');
  return (
    <ConfirmButton
      {...look}
      label={t('answer.refuse')}
      question={t('answer.refuseQuestion')}
      consequence={useLadderText().penalty(tournament, challenge)}
      perform={() => answerChallenge(tournament.id, challenge.number, { answer: 'refuse' })}
    />
  );
}

export function WithdrawButton({ tournament, challenge, ...look }: AnswerProps): ReactNode {
  const t = useText('ladder');
  return (
    <ConfirmButton
      {...look}
      harmless
      label={t('answer.withdraw')}
      question={t('answer.withdrawQuestion')}
      consequence={t('answer.costsNothing')}
      perform={() => answerChallenge(tournament.id, challenge.number, { answer: 'withdraw' })}
    />
  );
}
