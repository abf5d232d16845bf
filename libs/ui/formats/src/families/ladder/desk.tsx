import type { LadderChallenge, LadderStep, Rung } from '@scorebook/contracts';
import { useSession, useWrite, writeMinimal } from '@scorebook/ui-api';
import { Button, Card, Disclosure, Muted, NumberField, Row } from '@scorebook/ui-kit';
import { ErrorNotice } from '@scorebook/ui-page';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { TournamentProps } from '../../core/format-ui';
import { AcceptButton, RefuseButton, WithdrawButton } from './actions';
import { answerChallenge, useLadder } from './api';
import styles from './ladder.module.css';
import { useText } from './messages';
import { NewChallenge } from './new-challenge';
import { StepList } from './path';
import { RulingButton } from './ruling-button';
import { challengeOf, RungList } from './rung-list';
import { useLadderText } from './wording';

/** An arbiter who is one of the two players has only a player's choices. */
function ChallengeRow({ tournament, challenge }: TournamentProps & { challenge: LadderChallenge }): ReactNode {
  const t = useText('ladder');
  const text = useLadderText();
  const viewerId = useSession().viewer?.id;
  const [challenges, defends] = [challenge.challenger.id === viewerId, challenge.defender.id === viewerId];
  const [waits, answer] = [challenge.fixture === null, { tournament, challenge, size: 'small' } as const];
  return (
    <li>
      <div>
        <strong>{text.pair(challenge)}</strong>
        <Muted>{text.state(challenge)}</Muted>
      </div>
      <Row>
        {waits && !challenges && <AcceptButton {...answer} />}
        {waits && !challenges && <RefuseButton {...answer} />}
        {waits && !defends && <WithdrawButton {...answer} />}
        {!challenges && !defends && (
          <RulingButton
            label={t('desk.cancel')}
            question={text.pair(challenge)}
            perform={(field) =>
              answerChallenge(tournament.id, challenge.number, { answer: 'cancel', reason: field('reason') })
            }
          >
            <p>{t('answer.costsNothing')}</p>
          </RulingButton>
        )}
      </Row>
    </li>
  );
}

export function ChallengeDesk({ tournament }: TournamentProps): ReactNode {
  const t = useText('ladder');
  const { data: ladder } = useLadder(tournament.id);
  const [adding, setAdding] = useState(false);
  if (!ladder || (!ladder.open && ladder.challenges.length === 0)) return null;
  const add = ladder.open && (
    <Button variant="primary" onClick={() => setAdding(true)}>
      <Plus />
      {t('desk.new')}
    </Button>
  );
  return (
    <Card title={t('challenges.title')} action={add}>
      {ladder.challenges.length === 0 ? (
        <Muted>{t('desk.none')}</Muted>
      ) : (
        <ul className={styles.steps} data-wraps>
          {ladder.challenges.map((challenge) => (
            <ChallengeRow key={challenge.number} tournament={tournament} challenge={challenge} />
          ))}
        </ul>
      )}
      {adding && <NewChallenge id={tournament.id} ladder={ladder} onClose={() => setAdding(false)} />}
    </Card>
  );
}

function AwayButton({ id, rung: { player, away } }: { id: string; rung: Rung }): ReactNode {
  const t = useText('ladder');
  const mark = useWrite(() =>
    writeMinimal('PATCH /tournaments/{id}/entries/{player}', {
      path: { id, player: player.id },
      body: { status: away ? 'active' : 'absent' },
    }),
  );
  return (
    <>
      <Button size="small" variant="quiet" disabled={mark.isPending} onClick={() => mark.mutate()}>
        {t(away ? 'desk.back' : 'desk.away')}
      </Button>
      <ErrorNotice error={mark.error} />
    </>
  );
}

export function RungDesk({ tournament: { id } }: TournamentProps): ReactNode {
  const t = useText('ladder');
  const text = useLadderText();
  const { data: ladder } = useLadder(id);
  if (!ladder) return null;

  const move = ({ rung, player }: Rung): ReactNode => (
    <RulingButton
      label={t('desk.move')}
      question={t('desk.moveQuestion', { name: text.name(player) })}
      perform={(field) =>
        writeMinimal('PUT /tournaments/{id}/ladder/{player}/rung', {
          path: { id, player: player.id },
          body: { rung: Number(field('rung')), reason: field('reason') },
        })
      }
    >
      <NumberField
        required
        name="rung"
        label={t('desk.newRung')}
        hint={t('desk.moveHint')}
        min={1}
        max={ladder.rungs.length}
        defaultValue={rung}
      />
    </RulingButton>
  );
  // Going away would end a challenge at no cost, which is what calling it off is for.
  const tools = (rung: Rung): ReactNode => (
    <div className={styles.tools}>
      {ladder.open && (rung.away || !challengeOf(ladder, rung.player)) && <AwayButton id={id} rung={rung} />}
      {move(rung)}
    </div>
  );
  const undo = (step: LadderStep): ReactNode =>
    step.undoable && (
      <RulingButton
        label={t('desk.undo')}
        question={t('desk.undoQuestion', { name: text.name(step.player) })}
        perform={(field) =>
          writeMinimal('POST /tournaments/{id}/ladder-steps/{number}/undo', {
            path: { id, number: step.step },
            body: { reason: field('reason') },
          })
        }
      >
        <p>{t('desk.undoHint')}</p>
      </RulingButton>
    );

  return (
    <>
      <Card flush title={t('rungs.title')}>
        <RungList id={id} ladder={ladder} action={tools} />
      </Card>
      {ladder.latest.length > 0 && (
        <Card>
          <Disclosure summary={t('latest')}>
            <StepList named steps={ladder.latest} action={undo} />
          </Disclosure>
        </Card>
      )}
    </>
  );
}
