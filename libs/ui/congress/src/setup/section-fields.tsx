import type { ScheduledRound } from '@scorebook/contracts';
import { PRESETS, type Plan } from '@scorebook/ui-formats';
import {
  Button,
  Card,
  Choice,
  Field,
  FieldGrid,
  FieldGroup,
  IconButton,
  Muted,
  NameField,
  NumberField,
  numberOf,
  Row,
} from '@scorebook/ui-kit';
import { TournamentFacts } from '@scorebook/ui-tournaments';
import { ArrowUp, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import styles from '../congress.module.css';
import { useText } from '../messages';
import { NO_PERIOD, presetFor, type PeriodPlan, type SectionPlan } from './plan';
import { ScheduleFields } from './schedule-fields';

const LIMITS = [
  ['ratingUnder', 4000],
  ['ratingFrom', 4000],
  ['ageUnder', 120],
  ['ageFrom', 120],
] as const;
const MOST_PERIODS = 3;

interface SectionFieldsProps {
  section: SectionPlan;
  number: number;
  choice: Plan['choice'];
  /** Of the whole event. */
  schedule: readonly ScheduledRound[];
  firstDay: string;
  onChange: (changed: Partial<SectionPlan>) => void;
  onRaise?: () => void;
  onRemove?: () => void;
}

export function SectionFields({
  section,
  number,
  choice,
  schedule,
  firstDay,
  onChange,
  onRaise,
  onRemove,
}: SectionFieldsProps): ReactNode {
  const t = useText('congressForm');
  const text = useTranslations();
  const { tournament, limits } = section;
  const actions = (
    <Row>
      {onRaise && (
        <IconButton label={t('raise', { number })} onClick={onRaise}>
          <ArrowUp />
        </IconButton>
      )}
      {onRemove && (
        <IconButton label={t(tournament ? 'release' : 'remove', { number })} onClick={onRemove}>
          <X />
        </IconButton>
      )}
    </Row>
  );
  return (
    <Card title={tournament ? `${number}. ${tournament.name}` : t('section', { number })} action={actions}>
      {tournament ? (
        <Muted>
          <TournamentFacts tournament={{ ...tournament, congress: undefined }} />
        </Muted>
      ) : (
        <FieldGrid>
          <NameField
            label={t('sectionName')}
            value={section.name}
            onChange={({ target }) => onChange({ name: target.value })}
          />
          <Field label={t('format')}>
            <select
              value={presetFor(section, choice)?.id}
              onChange={({ target }) => onChange({ preset: target.value })}
            >
              {PRESETS.map((preset) => (
                <option key={preset.id} value={preset.id}>
                  {text(`${preset.text}.label`)}
                </option>
              ))}
            </select>
          </Field>
        </FieldGrid>
      )}
      <div className={styles.short}>
        {LIMITS.map(([name, max]) => (
          <NumberField
            key={name}
            label={t(`limits.${name}`)}
            min={1}
            max={max}
            value={limits[name] ?? ''}
            onChange={({ target }) => onChange({ limits: { ...limits, [name]: numberOf(target.value) } })}
          />
        ))}
      </div>
      <PeriodFields periods={section.periods} onChange={(periods) => onChange({ periods })} />
      <Choice
        type="checkbox"
        label={t('ownSchedule')}
        checked={section.schedule !== null}
        onChange={({ target }) => onChange({ schedule: target.checked ? [...schedule] : null })}
      />
      {section.schedule && (
        <ScheduleFields rounds={section.schedule} firstDay={firstDay} onChange={(own) => onChange({ schedule: own })} />
      )}
    </Card>
  );
}

function PeriodFields({
  periods,
  onChange,
}: {
  periods: readonly PeriodPlan[];
  onChange: (periods: PeriodPlan[]) => void;
}): ReactNode {
  const t = useText('congressForm');
  return (
    <FieldGroup label={t('timeControl')}>
      {periods.map((period, index) => {
        const field = (
          name: keyof PeriodPlan,
        ): { value: string; onChange: (event: { target: { value: string } }) => void } => ({
          value: period[name],
          onChange: ({ target }) => onChange(periods.with(index, { ...period, [name]: target.value })),
        });
        const last = index === periods.length - 1;
        return (
          <div key={index} className={styles.short}>
            <NumberField
              label={t(index === 0 ? 'minutes' : 'moreMinutes')}
              min={0.5}
              max={999}
              step="any"
              required={periods.length > 1 || period.increment !== ''}
              {...field('minutes')}
            />
            <NumberField label={t('increment')} min={0} max={999} {...field('increment')} />
            {!last && <NumberField label={t('moves')} min={1} max={999} required {...field('moves')} />}
            {last && periods.length < MOST_PERIODS && (
              <Button
                variant="quiet"
                onClick={() => onChange([...periods, { ...NO_PERIOD, increment: period.increment }])}
              >
                {t('addPeriod')}
              </Button>
            )}
            {last && index > 0 && (
              <Button variant="quiet" onClick={() => onChange(periods.slice(0, -1))}>
                {t('removePeriod')}
              </Button>
            )}
          </div>
        );
      })}
    </FieldGroup>
  );
}
