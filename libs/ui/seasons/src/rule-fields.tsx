import type { NewSeason, Season, SeasonRules } from '@scorebook/contracts';
import { Card, Choice, Field, NumberField, numberOf, Pair } from '@scorebook/ui-kit';
import { localDay } from '@scorebook/ui-text';
import { useState, type ReactNode } from 'react';
import { useText } from './messages';
import { readPoints } from './points-list';
import { JUNIOR } from './use-season-text';

type ReadField = (name: string) => string;

const USUAL: SeasonRules = {
  points: [10, 8, 6, 5, 4, 3, 2, 1],
  otherPoints: 0,
  ties: 'shared',
  best: null,
  minimum: 1,
};

export function rulesFrom(field: ReadField): SeasonRules {
  const read = readPoints(field('points'));
  return {
    points: 'points' in read ? read.points : [],
    otherPoints: numberOf(field('otherPoints')) ?? 0,
    ties: field('ties') === 'full' ? 'full' : 'shared',
    best: numberOf(field('best')),
    minimum: numberOf(field('minimum')) ?? 1,
  };
}

export function RuleFields({ rules = USUAL }: { rules?: SeasonRules }): ReactNode {
  const t = useText('seasons');

  function check(input: HTMLInputElement): void {
    const read = readPoints(input.value);
    input.setCustomValidity('points' in read ? '' : t('form.unreadable', { text: read.unreadable }));
  }

  return (
    <Card title={t('rules.title')}>
      <Field label={t('form.points')} hint={t('form.pointsHint')}>
        <input
          name="points"
          required
          autoComplete="off"
          defaultValue={rules.points.join(', ')}
          onChange={({ target }) => check(target)}
        />
      </Field>
      <NumberField
        label={t('form.otherPoints')}
        name="otherPoints"
        inputMode="decimal"
        min={0}
        max={100_000}
        step={0.01}
        defaultValue={rules.otherPoints}
      />
      <Field label={t('form.ties')}>
        <select name="ties" defaultValue={rules.ties}>
          <option value="shared">{t('form.shared')}</option>
          <option value="full">{t('form.full')}</option>
        </select>
      </Field>
      <Pair>
        <NumberField
          label={t('form.best')}
          name="best"
          min={1}
          max={400}
          placeholder={t('form.all')}
          defaultValue={rules.best ?? ''}
        />
        <NumberField label={t('form.minimum')} name="minimum" min={1} max={400} defaultValue={rules.minimum} />
      </Pair>
    </Card>
  );
}

export function categoriesFrom(field: ReadField): Pick<NewSeason, 'categories' | 'ageDay'> {
  const others = field('categories')
    .split(/[,;]/)
    .map((label) => label.trim());
  return { categories: [field(JUNIOR), ...others].filter(Boolean), ageDay: field('ageDay') || undefined };
}

export function CategoryFields({ season }: { season?: Season }): ReactNode {
  const t = useText('seasons');
  const [juniors, setJuniors] = useState(season?.categories.includes(JUNIOR) ?? false);
  return (
    <Card title={t('form.categories')}>
      <Choice
        type="checkbox"
        label={t('form.juniors')}
        name={JUNIOR}
        value={JUNIOR}
        checked={juniors}
        onChange={({ target }) => setJuniors(target.checked)}
      />
      {juniors && (
        <Field label={t('form.ageDay')} hint={t('form.ageDayHint')}>
          <input type="date" name="ageDay" max="9999-12-31" defaultValue={season?.ageDay ?? localDay()} />
        </Field>
      )}
      <Field label={t('form.others')} hint={t('form.othersHint')}>
        <input
          name="categories"
          autoComplete="off"
          defaultValue={season?.categories.filter((label) => label !== JUNIOR).join(', ')}
        />
      </Field>
    </Card>
  );
}
