import type { NewSeason, Season } from '@scorebook/contracts';
import { useWrite, write } from '@scorebook/ui-api';
import { GAME_UIS } from '@scorebook/ui-boards';
import { Card, Columns, NameField, Notice, NumberField, numberOf, SelectField, Stack } from '@scorebook/ui-kit';
import { ConfirmButton, Form, Page, routes } from '@scorebook/ui-page';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { seasonUrl } from './address';
import { useText } from './messages';
import { categoriesFrom, CategoryFields, RuleFields, rulesFrom } from './rule-fields';
import { TournamentPicker } from './tournament-picker';
import { useSeasonText } from './use-season-text';

/** Creates a season, or changes the one given. */
export function SeasonForm({ season: current }: { season?: Season }): ReactNode {
  const t = useText('seasons');
  const common = useText('common');
  const text = useSeasonText();
  const router = useRouter();
  // The form keeps to what it opened with, so that another arbiter's change is noticed and not overwritten.
  const [season] = useState(current);
  const [kind, setKind] = useState(season?.kind ?? undefined);
  const [tournaments, setTournaments] = useState(season?.tournaments.map(({ id }) => id) ?? []);
  const published = season?.lists.some(({ revisions }) => revisions > 0);
  const save = useWrite(
    (body: NewSeason) =>
      season ? write('PUT /seasons/{id}', { path: { id: season.id }, body }) : write('POST /seasons', { body }),
    ({ id }) => router.push(seasonUrl(id)),
  );

  return (
    <Page
      title={t(season ? 'edit' : 'new')}
      actions={
        season &&
        !published && (
          <ConfirmButton
            label={t('discard.label')}
            question={t('discard.question')}
            consequence={t('discard.consequence')}
            perform={() => write('DELETE /seasons/{id}', { path: { id: season.id } })}
            leave={() => router.push(routes.seasons)}
          />
        )
      }
    >
      {published && <Notice>{t('form.published')}</Notice>}
      <Form
        status={save}
        submitLabel={season ? common('save') : t('form.create')}
        onCancel={() => router.push(season ? seasonUrl(season.id) : routes.seasons)}
        onSubmit={(field) =>
          save.mutate({
            name: field('name'),
            kind: kind ?? null,
            planned: numberOf(field('planned')),
            rules: rulesFrom(field),
            ...categoriesFrom(field),
            tournaments,
            edition: season?.edition,
          })
        }
      >
        <Columns even>
          <Stack>
            <Card title={t('form.season')}>
              <NameField label={t('form.name')} name="name" defaultValue={season?.name} />
              <SelectField
                label={common('game')}
                unset={text.game(null)}
                values={GAME_UIS.map((ui) => ui.kind)}
                value={kind}
                nameOf={text.game}
                onChange={setKind}
              />
              <NumberField
                label={t('form.planned')}
                hint={t('form.plannedHint')}
                name="planned"
                min={1}
                max={400}
                defaultValue={season?.planned ?? ''}
              />
            </Card>
            <RuleFields rules={season?.rules} />
          </Stack>
          <Stack>
            <TournamentPicker kind={kind} chosen={tournaments} onChange={setTournaments} />
            <CategoryFields season={season} />
          </Stack>
        </Columns>
      </Form>
    </Page>
  );
}
