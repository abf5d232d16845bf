import type { Action, Frame } from '@scorebook/contracts';
import { withSeat, type BySeat, type Seat } from '@scorebook/games-core';
import { freePlayOf, positionOfView } from '@scorebook/study';
import { useHasRole } from '@scorebook/ui-api';
import { Button, LinkButton, Row } from '@scorebook/ui-kit';
import { BoardPage, BoardTools, useMoveLabel, type MatchProps } from '@scorebook/ui-play';
import { useGameText, useMatchText } from '@scorebook/ui-text';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { linesQuery } from '../lines/api';
import { useText } from '../messages';
import { verdictOfLines, verdictOfReview, type Exercise, type Verdict } from './exercises';
import styles from './retry.module.css';

const NO_ACTIONS: BySeat<readonly Action[]> = [[], []];
const CANDIDATES = 5;
const CUBE_CHOICES = {
  'no-double': ['no-double', 'double'],
  double: ['no-double', 'double'],
  take: ['take', 'drop'],
  drop: ['take', 'drop'],
} as const;

interface Attempt {
  readonly view: unknown;
  readonly verdict: Verdict | 'checking' | 'shown';
}

interface ExerciseBoardProps extends MatchProps {
  exercise: Exercise;
  number: number;
  count: number;
  back: string;
  onNext(solvedAtOnce: boolean): void;
}

export function ExerciseBoard({ match, ui, exercise, number, count, back, onNext }: ExerciseBoardProps): ReactNode {
  const t = useText('retry');
  const { names } = useMatchText(match);
  const labelOf = useMoveLabel(match.kind);
  const game = useGameText();
  const client = useQueryClient();
  const isMember = useHasRole('player');
  const [attempt, setAttempt] = useState<Attempt | null>(null);
  const [misses, setMisses] = useState(0);
  const { kind, variant } = match;
  const { view, seat, decision, played, better, line } = exercise;
  const rules = freePlayOf(kind);
  const open = rules.open(view);
  const verdict = attempt?.verdict;
  const isSolved = verdict === 'best' || verdict === 'good';
  const isOver = isSolved || verdict === 'shown';
  const isMissed = verdict !== undefined && verdict !== 'checking' && !isOver;

  // On a phone, a backgammon play is confirmed a screen below the task.
  useEffect(() => void scrollTo(0, 0), [verdict]);

  async function judge(move: string, after: unknown): Promise<void> {
    const known = verdictOfReview(kind, exercise, move);
    if (known !== 'other' || !isMember) return setAttempt({ view: after, verdict: known });
    setAttempt({ view: after, verdict: 'checking' });
    // The review names one move, and another may be as good.
    const answer = await client
      .fetchQuery(linesQuery(positionOfView(kind, variant, view), CANDIDATES))
      .catch(() => null);
    setAttempt({ view: after, verdict: answer ? verdictOfLines(kind, exercise, move, answer) : known });
  }

  async function onAction(_: Seat, { move }: Action): Promise<boolean> {
    const made = rules.play(view, String(move));
    if (made.ok) void judge(String(move), made.value.view);
    return made.ok;
  }

  function again(): void {
    setMisses(misses + 1);
    setAttempt(null);
  }

  const spelled = (frames: readonly Frame[]): string =>
    frames
      .flatMap(({ step }) => step ?? [])
      .map((step, index) => (index > 0 && step.params['side'] === 1 ? game.step(kind, step) : labelOf(step)))
      .join(' ');
  const solution =
    decision === 'move'
      ? spelled(better ? [better, ...line] : [])
      : t(`cube.${CUBE_CHOICES[decision].find((choice) => choice !== decision) ?? decision}`);

  return (
    <BoardPage
      match={match}
      documentTitle={t('title')}
      board={
        <ui.Table
          key={misses}
          view={attempt?.view ?? open.view}
          names={names}
          bottom={seat}
          mirrored={false}
          toAct={attempt ? null : seat}
          actions={attempt || decision !== 'move' ? NO_ACTIONS : withSeat(NO_ACTIONS, seat, open.actions)}
          onAction={onAction}
          transcribing
        />
      }
      notice={
        <div className={styles.task}>
          <h2>{t('heading', { number, count })}</h2>
          <p role="status" data-outcome={isSolved ? 'solved' : isMissed ? 'missed' : undefined}>
            {!verdict && (decision === 'move' ? t('findBetter', { move: labelOf(played) }) : t('decideCube'))}
            {verdict && verdict !== 'shown' && <strong>{t(`verdict.${verdict}`)} </strong>}
            {isOver && t('solution', { solution })}
          </p>
          <Row>
            {!attempt &&
              decision !== 'move' &&
              CUBE_CHOICES[decision].map((choice) => (
                <Button
                  size="small"
                  key={choice}
                  onClick={() => setAttempt({ view, verdict: choice === decision ? 'same' : 'best' })}
                >
                  {t(`cube.${choice}`)}
                </Button>
              ))}
            {isMissed && (
              <Button size="small" variant="primary" onClick={again}>
                {t('again')}
              </Button>
            )}
            {isOver ? (
              <Button size="small" variant="primary" onClick={() => onNext(isSolved && misses === 0)}>
                {t(number < count ? 'next' : 'finish')}
              </Button>
            ) : (
              (decision === 'move' || isMissed) && (
                <Button
                  size="small"
                  disabled={verdict === 'checking'}
                  onClick={() => setAttempt({ view: better?.view ?? view, verdict: 'shown' })}
                >
                  {t('show')}
                </Button>
              )
            )}
          </Row>
        </div>
      }
    >
      <BoardTools>
        <LinkButton variant="quiet" href={back}>
          {t('back')}
        </LinkButton>
      </BoardTools>
    </BoardPage>
  );
}
