import type { Congress, NewCongress, TournamentSummary } from '@scorebook/contracts';
import { LIMITS } from '@scorebook/games-core';
import { randomHex } from '@scorebook/ui-api';
import { setupStyles } from '@scorebook/ui-formats';
import { Button, Card, Choice, Field, FieldGrid, Muted, NameField, Row, SelectField } from '@scorebook/ui-kit';
import { Form, type FormProps } from '@scorebook/ui-page';
import { defaultChoice, GameFields } from '@scorebook/ui-play';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { newSection, sectionPlanOf, sectionRequest } from './plan';
import { ScheduleFields } from './schedule-fields';
import { SectionFields } from './section-fields';

interface CongressFormProps extends Pick<FormProps, 'status' | 'onCancel'> {
  earlier: Congress | undefined;
  /** A lone tournament that a new event is made for. */
  first: TournamentSummary | undefined;
  tournaments: readonly TournamentSummary[];
  onSave: (congress: NewCongress) => void;
}

export function CongressForm({ earlier, first, tournaments, status, onSave, onCancel }: CongressFormProps): ReactNode {
  const t = useText('congressForm');
  const words = useText('congress');
  const [revision] = useState(earlier?.revision);
  const [firstDay, setFirstDay] = useState(earlier?.firstDay ?? '');
  const [schedule, setSchedule] = useState(earlier?.schedule ?? []);
  const [choice, setChoice] = useState(() => defaultChoice(earlier?.sections[0]?.tournament.kind ?? 'chess'));
  const [sections, setSections] = useState(
    () => earlier?.sections.map(sectionPlanOf) ?? [newSection('first', undefined, first)],
  );
  const free = tournaments.filter(
    ({ id, congress }) =>
      (!congress || congress.id === earlier?.id) && !sections.some(({ tournament }) => tournament?.id === id),
  );

  function add(tournament?: TournamentSummary): void {
    // A tournament takes the place of a section that was never named.
    const kept = sections.filter((each) => !tournament || each.tournament || each.name !== '');
    setSections([...kept, newSection(randomHex(8), sections.at(-1), tournament)]);
  }

  function submit(field: (name: string) => string): void {
    const optional = (name: string): string | null => field(name).trim() || null;
    const deputies = field('deputies')
      .split('\n')
      .flatMap((line) => line.trim() || []);
    onSave({
      ...{ revision, firstDay, schedule, name: field('name'), lastDay: field('lastDay') || firstDay },
      ...{ venue: optional('venue'), city: optional('city'), notes: optional('notes') },
      federation: optional('federation')?.toUpperCase() ?? null,
      officials: { chiefArbiter: optional('chiefArbiter'), organiser: optional('organiser'), deputies },
      phoneEntries: field('phoneEntries') !== '',
      checkIn: field('checkIn') !== '',
      sections: sections.map((section) => sectionRequest(section, choice, schedule)),
    });
  }

  const line = (name: 'venue' | 'city' | 'chiefArbiter' | 'organiser', value: string | null | undefined): ReactNode => (
    <NameField label={words(name)} name={name} required={false} defaultValue={value ?? ''} />
  );
  return (
    <Form status={status} submitLabel={t('save')} onSubmit={submit} onCancel={onCancel}>
      <Card>
        <NameField label={t('name')} name="name" defaultValue={(earlier ?? first)?.name} />
        <FieldGrid>
          {line('venue', earlier?.venue)}
          {line('city', earlier?.city)}
          <Field label={words('federation')} hint={t('federationHint')}>
            <input
              name="federation"
              pattern="[A-Za-z]{3}"
              maxLength={3}
              autoCapitalize="characters"
              defaultValue={earlier?.federation ?? ''}
            />
          </Field>
          <Field label={t('firstDay')}>
            <input type="date" required value={firstDay} onChange={({ target }) => setFirstDay(target.value)} />
          </Field>
          <Field label={t('lastDay')} hint={t('lastDayHint')}>
            <input type="date" name="lastDay" defaultValue={earlier?.lastDay} />
          </Field>
        </FieldGrid>
        <Field label={t('notes')} hint={t('notesHint')}>
          <textarea name="notes" rows={3} maxLength={LIMITS.noteLength} defaultValue={earlier?.notes ?? ''} />
        </Field>
      </Card>
      <Card title={t('officials')}>
        <FieldGrid>
          {line('chiefArbiter', earlier?.officials.chiefArbiter)}
          {line('organiser', earlier?.officials.organiser)}
          <Field label={words('deputies')} hint={t('deputiesHint')}>
            <textarea name="deputies" rows={2} defaultValue={earlier?.officials.deputies.join('\n')} />
          </Field>
        </FieldGrid>
      </Card>
      <Card title={words('schedule')}>
        <Muted>{t('scheduleHint')}</Muted>
        <ScheduleFields rounds={schedule} firstDay={firstDay} onChange={setSchedule} />
      </Card>
      <Card title={t('entries')}>
        <Choice
          type="checkbox"
          name="phoneEntries"
          label={t('phoneEntries')}
          hint={t('phoneEntriesHint')}
          defaultChecked={earlier?.phoneEntries ?? true}
        />
        <Choice
          type="checkbox"
          name="checkIn"
          label={t('checkIn')}
          hint={t('checkInHint')}
          defaultChecked={earlier?.checkIn}
        />
        <Muted>{t('limitsHint')}</Muted>
      </Card>
      {sections.some(({ tournament }) => !tournament) && (
        <Card title={t('game')}>
          <div className={setupStyles.game}>
            <GameFields tournament value={choice} onChange={setChoice} />
          </div>
          <Muted>{t('gameHint')}</Muted>
        </Card>
      )}
      {sections.map((section, index) => (
        <SectionFields
          key={section.key}
          {...{ section, choice, schedule, firstDay }}
          number={index + 1}
          onChange={(changed) => setSections(sections.with(index, { ...section, ...changed }))}
          onRaise={
            index > 0 ? () => setSections(sections.toSpliced(index, 1).toSpliced(index - 1, 0, section)) : undefined
          }
          onRemove={sections.length > 1 ? () => setSections(sections.toSpliced(index, 1)) : undefined}
        />
      ))}
      <Card>
        <Row>
          <Button onClick={() => add()}>
            <Plus />
            {t('addSection')}
          </Button>
        </Row>
        {free.length > 0 && (
          <SelectField
            label={t('addExisting')}
            hint={t('addExistingHint')}
            unset={t('chooseExisting')}
            values={free.map(({ id }) => id)}
            value={undefined}
            nameOf={(id) => free.find((each) => each.id === id)?.name ?? ''}
            onChange={(id) => add(free.find((each) => each.id === id))}
          />
        )}
      </Card>
    </Form>
  );
}
