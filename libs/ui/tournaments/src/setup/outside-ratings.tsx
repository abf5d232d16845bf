import type { FideSpeed } from '@scorebook/contracts';
import { FIDE_SPEEDS, fideRatingOf, outsideRatingOf } from '@scorebook/domain/federation';
import type { SetUpProps } from '@scorebook/ui-formats';
import { Button, FieldGroup, Row, Segmented } from '@scorebook/ui-kit';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';

type Details = NonNullable<SetUpProps['players'][number]['federationDetails']>;

/** Seeds by ratings from outside the club. They are taken only when asked for, since they are private until then. */
export function OutsideRatings({ plan, players, onChange }: SetUpProps): ReactNode {
  const t = useText('tournamentForm');
  const [speed, setSpeed] = useState<FideSpeed>('standard');
  if (plan.partners) return null;
  const ratingsBy = (of: (details: Details) => number | null): (readonly [string, number])[] =>
    players.flatMap(({ id, federationDetails }) => {
      const rating = federationDetails && of(federationDetails);
      return rating ? [[id, rating] as const] : [];
    });
  const fide = plan.choice.kind === 'chess' ? ratingsBy((details) => fideRatingOf(details, speed)) : [];
  const listed = ratingsBy((details) => outsideRatingOf(details, plan.choice.kind, speed)).filter(
    ([id]) => !plan.ratings[id],
  );
  const others = listed.filter(([id]) => !fide.some(([rated]) => rated === id));
  const bySpeed = players.some(({ federationDetails }) =>
    federationDetails?.outsideRatings.some(({ kind }) => kind === plan.choice.kind),
  );
  const use = (ratings: typeof listed): void =>
    onChange({ ratings: { ...plan.ratings, ...Object.fromEntries(ratings) } });
  if (!bySpeed && listed.length === 0) return null;

  return (
    <FieldGroup
      label={bySpeed ? t('roster.bySpeed') : t('roster.label', { count: listed.length })}
      hint={t('roster.hint')}
    >
      {bySpeed && (
        <Segmented
          label={t('roster.bySpeed')}
          value={speed}
          options={FIDE_SPEEDS.map((value) => ({ value, label: t(`roster.speeds.${value}`) }))}
          onChange={setSpeed}
        />
      )}
      <Row>
        {bySpeed && plan.choice.kind === 'chess' && (
          <Button disabled={fide.every(([id, rating]) => plan.ratings[id] === rating)} onClick={() => use(fide)}>
            {t('roster.useFide', { count: fide.length })}
          </Button>
        )}
        {others.length > 0 && (
          <Button onClick={() => use(others)}>
            {bySpeed ? t('roster.useOthers', { count: others.length }) : t('roster.use')}
          </Button>
        )}
      </Row>
    </FieldGroup>
  );
}
