'use client';

import type { ReviewSource } from '@scorebook/contracts';
import { matchTopics, routeQuery } from '@scorebook/ui-api';
import { EmptyState, LinkButton } from '@scorebook/ui-kit';
import { Loaded, Page, replayUrl } from '@scorebook/ui-page';
import { MatchLoader, type MatchProps } from '@scorebook/ui-play';
import { OwnPieceLetters } from '@scorebook/ui-text';
import { useQuery } from '@tanstack/react-query';
import { Target } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { ExerciseBoard } from './exercise-board';
import { exercisesOf, type Exercise } from './exercises';

export function RetryScreen(): ReactNode {
  return <MatchLoader>{(props) => <RetryLoader {...props} />}</MatchLoader>;
}

function RetryLoader({ match, ui }: MatchProps): ReactNode {
  const search = useSearchParams();
  const game = Math.max(1, Math.trunc(Number(search.get('game'))) || 1);
  const source = (['file', 'engine'] satisfies ReviewSource[]).find((each) => each === search.get('source'));
  const address = { path: { id: match.id }, follows: matchTopics(match.id) };
  const replay = useQuery(routeQuery('GET /matches/{id}/replay', { ...address, query: { game } }));
  const review = useQuery(routeQuery('GET /matches/{id}/review', { ...address, query: { game, source } }));
  const seat = search.get('seat') === '1' ? 1 : 0;
  return (
    <Loaded query={review}>
      {(opinion) => (
        <Loaded query={replay}>
          {(moves) => (
            <Exercises
              {...{ match, ui }}
              exercises={opinion.status === 'done' ? exercisesOf(opinion, moves, seat) : []}
              back={(step) => `${replayUrl(match.id, game, step)}&tab=review`}
            />
          )}
        </Loaded>
      )}
    </Loaded>
  );
}

interface ExercisesProps extends MatchProps {
  exercises: readonly Exercise[];
  back(step?: number): string;
}

function Exercises({ match, ui, exercises, back }: ExercisesProps): ReactNode {
  const t = useText('retry');
  /** For each exercise that is behind, whether it was solved at the first try. */
  const [solved, setSolved] = useState<readonly boolean[]>([]);
  const [exercise, count] = [exercises[solved.length], exercises.length];
  if (exercise)
    return (
      <OwnPieceLetters>
        <ExerciseBoard
          key={solved.length}
          {...{ match, ui, exercise, count }}
          number={solved.length + 1}
          back={back(exercise.step)}
          onNext={(atOnce) => setSolved([...solved, atOnce])}
        />
      </OwnPieceLetters>
    );
  return (
    <Page title={t('title')} width="narrow">
      <EmptyState
        icon={<Target />}
        title={count > 0 ? t('score', { solved: solved.filter(Boolean).length, count }) : t('none')}
      >
        <LinkButton variant="primary" href={back()}>
          {t('back')}
        </LinkButton>
      </EmptyState>
    </Page>
  );
}
