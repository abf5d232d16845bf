import { modulesOf, stageTraits, type SetUpProps } from '@scorebook/ui-formats';
import { Card, Choice, FieldGroup, Muted } from '@scorebook/ui-kit';
import { Suspense, type ReactNode } from 'react';
import { useText } from '../messages';
import { OutsideRatings } from './outside-ratings';
import { SeedingList } from './seeding-list';

const DRAWS = ['rating', 'seeded', 'lot'] as const;

/** Those who were picked, their order, and what that number of players comes to. */
export function FieldCard(props: SetUpProps): ReactNode {
  const { plan, players, onChange } = props;
  const t = useText('tournamentForm');
  const { draw } = plan;
  const { Shape } = modulesOf(plan.format).setUp;
  const [{ bracket, continuous }] = stageTraits(plan);
  const count = players.length;

  return (
    <Card title={t(plan.partners ? 'doubles.field' : 'field', { count })}>
      <FieldGroup label={t('draw')}>
        {DRAWS.map((value) => (
          <Choice
            key={value}
            type="radio"
            name="draw"
            checked={draw === value}
            onChange={() => onChange({ draw: value })}
            label={t(`${value}.label`)}
            hint={t(value === 'seeded' && bracket ? 'seeded.bracketHint' : `${value}.hint`)}
          />
        ))}
      </FieldGroup>
      {draw === 'rating' && <OutsideRatings {...props} />}
      <SeedingList
        players={players}
        ratings={plan.ratings}
        seeded={draw === 'seeded'}
        onChange={(ids) => onChange({ players: ids })}
      />
      <Suspense>{count < 2 && !continuous ? <Muted>{t('tooFew')}</Muted> : <Shape {...props} />}</Suspense>
    </Card>
  );
}
