import type { FixtureResult, GroupTable, Preview, Standing } from '@scorebook/contracts';
import { useFixtureText, useTiebreakText, useValueText } from '@scorebook/ui-fixtures';
import { Loading, Muted, Notice } from '@scorebook/ui-kit';
import { useErrorText } from '@scorebook/ui-page';
import { useFormats } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { MatchNames } from './match-names';
import { useText } from './messages';
import type { RulingFormProps } from './ruling-fields';
import { PrizeChanges, RatingChanges } from './side-effects';
import { usePreview } from './use-preview';
import styles from './correction-preview.module.css';

/** What a correction would do, shown before it is made. */
export function CorrectionPreview({ form, result }: { form: RulingFormProps; result: FixtureResult }): ReactNode {
  const t = useText('result');
  const describe = useErrorText();
  const { data, error } = usePreview(form.path, result);
  if (error) return <Notice tone="warning">{describe(error)}</Notice>;
  if (!data) return <Loading label={t('preview.loading')} />;
  const changes = data.group ? changesIn(data.group) : data.changes;
  return (
    <section className={styles.preview} aria-label={t('preview.title')}>
      <h3>{t('preview.title')}</h3>
      {data.ratingOnly && <Notice tone="warning">{t('preview.ratingOnly')}</Notice>}
      {changes.length > 0 ? <Changes form={form} changes={changes} /> : <Muted>{t('preview.nothing')}</Muted>}
      {data.group && <Qualifiers form={form} {...data.group} />}
      {data.prizes.length + data.prizeMoney.length > 0 && (
        <PrizeChanges form={form} prizes={data.prizes} prizeMoney={data.prizeMoney} />
      )}
      {data.ratings.length > 0 && <RatingChanges ratings={data.ratings} />}
      {data.kept && !data.group && <Muted>{t('preview.kept')}</Muted>}
      {data.cleared.length > 0 && (
        <>
          <Muted>{t('preview.cleared', { count: data.cleared.length })}</Muted>
          <MatchNames tournament={form.tournament} ids={data.cleared} />
        </>
      )}
    </section>
  );
}

type GroupChange = NonNullable<Preview['group']>;

function changesIn({ before, after }: GroupChange): Preview['changes'] {
  const figures = (row: Standing | null): string => JSON.stringify([row?.rank, row?.points, row?.tiebreaks]);
  return after.rows
    .map((row) => ({
      player: row.player,
      before: before.rows.find(({ player }) => player === row.player) ?? null,
      after: row,
    }))
    .filter((change) => figures(change.before) !== figures(change.after));
}

/** Who goes up from the corrected group, once that is decided. */
function Qualifiers({ form, before, after }: GroupChange & { form: RulingFormProps }): ReactNode {
  const t = useText('result');
  const { list } = useFormats();
  const namesIn = ({ rows }: GroupTable): string[] =>
    rows.flatMap(({ player, qualified }) => (qualified ? form.entrants.name(player) : []));
  const [from, to] = [namesIn(before), namesIn(after)];
  if (from.length + to.length === 0) return null;
  const change = after.kept ? 'kept' : to.length < after.advance ? 'open' : from.join() === to.join() ? 'same' : 'new';
  return (
    <Notice tone={change === 'same' ? 'info' : 'warning'}>
      {t(`qualifying.preview.${change}`, { group: after.group, names: list(to) })}
    </Notice>
  );
}

function Changes({ form, changes }: { form: RulingFormProps; changes: Preview['changes'] }): ReactNode {
  const t = useText('result');
  const valueText = useValueText();
  const text = useFixtureText(form.tournament);
  const tiebreaks = useTiebreakText();
  const columns: { heading: string; of: (row: Standing) => string }[] = [
    { heading: t('preview.place'), of: ({ rank }) => valueText(rank) },
    { heading: t('preview.points'), of: ({ points }) => text.score(points) },
    ...Object.keys(changes[0]?.after?.tiebreaks ?? {}).map((code) => ({
      heading: tiebreaks.name(code),
      of: (row: Standing) => valueText(row.tiebreaks[code]),
    })),
  ];
  // The two who played come first, since the others change only through them.
  const seatOf = (player: string): number => [...form.players, player].indexOf(player);
  const rows = changes.toSorted((a, b) => seatOf(a.player) - seatOf(b.player));
  return (
    <div className={styles.scroller} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t('preview.player')}</th>
            {columns.map(({ heading }, column) => (
              <th key={column} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ player, before, after }) => (
            <tr key={player}>
              <th scope="row">{form.entrants.name(player)}</th>
              {columns.map(({ of }, column) => {
                const [from, to] = [
                  before ? of(before) : t('preview.noValue'),
                  after ? of(after) : t('preview.noValue'),
                ];
                return <td key={column}>{from === to ? to : <strong>{t('preview.change', { from, to })}</strong>}</td>;
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
