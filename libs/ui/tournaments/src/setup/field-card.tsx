import type { Member } from '@scorebook/contracts';
import { isBracket } from '@scorebook/ui-fixtures';
import { roundsOf, type PlanProps } from '@scorebook/ui-formats';
import { Button, Card, Choice, FieldGroup, Muted } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { SeedingList } from './seeding-list';

const DRAWS = ['rating', 'seeded', 'lot'] as const;

/** Those who were picked, their order, and what that number of players comes to. */
export function FieldCard({ plan, players, onChange }: PlanProps & { players: readonly Member[] }): ReactNode {
  const t = useText('tournamentForm');
  const { format, rules, draw } = plan;
  const count = players.length;
  // Taken only when asked for: a roster's rating is private, and does not say which game it is for.
  const listed = players.flatMap(({ id, details }) =>
    details?.outsideRating && !plan.ratings[id] ? [[id, details.outsideRating] as const] : [],
  );

  function shape(): string {
    const rounds = roundsOf(plan);
    if (count < 2) return t('tooFew');
    if (isBracket(plan)) return t('shape.bracket', { rounds, byes: 2 ** rounds - count });
    if (format === 'lives') return t('shape.lives', { lives: rules.lives });
    if (format === 'swiss') return t('shape.swiss', { rounds, byes: count % 2 });
    const games = (count * (count - 1) * rules.cycles) / 2;
    return t(rules.league ? 'shape.league' : 'shape.roundRobin', { rounds, games });
  }

  return (
    <Card title={t('field', { count })}>
      <FieldGroup label={t('draw')}>
        {DRAWS.map((value) => (
          <Choice
            key={value}
            type="radio"
            name="draw"
            checked={draw === value}
            onChange={() => onChange({ draw: value })}
            label={t(`${value}.label`)}
            hint={t(value === 'seeded' && isBracket(plan) ? 'seeded.bracketHint' : `${value}.hint`)}
          />
        ))}
      </FieldGroup>
      {draw === 'rating' && listed.length > 0 && (
        <FieldGroup label={t('roster.label', { count: listed.length })} hint={t('roster.hint')}>
          <Button onClick={() => onChange({ ratings: { ...plan.ratings, ...Object.fromEntries(listed) } })}>
            {t('roster.use')}
          </Button>
        </FieldGroup>
      )}
      <SeedingList
        players={players}
        ratings={plan.ratings}
        seeded={draw === 'seeded'}
        onChange={(ids) => onChange({ players: ids })}
      />
      <Muted>{shape()}</Muted>
    </Card>
  );
}
