import type { FixtureResult, Preview, Standing } from '@scorebook/contracts';
import { useFixtureText, useTiebreakText, useValueText } from '@scorebook/ui-fixtures';
import { Loading, Muted, Notice } from '@scorebook/ui-kit';
import { useErrorText } from '@scorebook/ui-page';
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
  return (
    <section className={styles.preview} aria-label={t('preview.title')}>
      <h3>{t('preview.title')}</h3>
      {data.ratingOnly && <Notice tone="warning">{t('preview.ratingOnly')}</Notice>}
      {data.changes.length > 0 ? <Changes form={form} changes={data.changes} /> : <Muted>{t('preview.nothing')}</Muted>}
      {data.prizes.length > 0 && <PrizeChanges form={form} prizes={data.prizes} />}
      {data.ratings.length > 0 && <RatingChanges ratings={data.ratings} />}
      {data.kept && <Muted>{t('preview.kept')}</Muted>}
      {data.cleared.length > 0 && (
        <>
          <Muted>{t('preview.cleared', { count: data.cleared.length })}</Muted>
          <MatchNames tournament={form.tournament} ids={data.cleared} />
        </>
      )}
    </section>
  );
}

function Changes({ form, changes }: { form: RulingFormProps; changes: Preview['changes'] }): ReactNode {
  const t = useText('result');
  const valueText = useValueText();
  const text = useFixtureText(form.tournament);
  const tiebreaks = useTiebreakText();
  const columns: { heading: string; of: (row: Standing) => string }[] = [
    { heading: t('preview.place'), of: ({ rank }) => valueText(rank) },
    { heading: t('preview.points'), of: ({ points }) => text.points(points) },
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
