import type { Standing, Tournament, Working } from '@scorebook/contracts';
import { Dialog, Facts, Muted, Notice, Stack } from '@scorebook/ui-kit';
import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';
import { useWorkings } from '../../api/tournaments';
import { Loaded } from '../../parts/loaded';
import { Details } from '../../parts/page';
import { useText } from '../../text/use-text';
import { useEntrants } from '../bracket/entrants';
import { useTiebreakText } from '../tiebreak-text';
import { useMoment } from './moment-chooser';
import styles from './standings.module.css';

export function useValueText(): (value: number | null | undefined) => string {
  const t = useText('standings');
  const format = useFormatter();
  // Ratings are written without a thousands separator.
  return (value) =>
    typeof value === 'number' ? format.number(value, { maximumFractionDigits: 2, useGrouping: false }) : t('noValue');
}

interface WorkingDialogProps {
  tournament: Tournament;
  rows: readonly Standing[];
  row: Standing;
  code: string;
  onClose: () => void;
}

/** The arithmetic of one tie-break value, and what decided the player's place. */
export function WorkingDialog({ tournament, rows, row, code, onClose }: WorkingDialogProps): ReactNode {
  const t = useText('standings');
  const common = useText('common');
  const tiebreak = useTiebreakText();
  const entrants = useEntrants(tournament);
  const workings = useWorkings(tournament.id, row.player, useMoment());
  const { rank, decidedBy } = row;

  function decision(): string {
    if (decidedBy === 'lot' || decidedBy === 'play-off') return t(`decided.${decidedBy}`, { rank });
    if (rows.some((other) => other !== row && other.rank === rank)) return t('decided.shared', { rank });
    return decidedBy ? t('decided.tiebreak', { rank, name: tiebreak.name(decidedBy) }) : t('decided.none', { rank });
  }

  return (
    <Dialog
      open
      title={t('working.title', { tiebreak: tiebreak.name(code), name: entrants.name(row.player) })}
      closeLabel={common('close')}
      onClose={onClose}
    >
      <Stack>
        <Muted>{tiebreak.description(code)}</Muted>
        <Loaded query={workings}>
          {({ items }) => {
            const own = items.filter((item) => item.tiebreak === code);
            const working = own.find(({ value }) => value !== null) ?? own[0];
            return working && <Arithmetic tournament={tournament} working={working} />;
          }}
        </Loaded>
        <Notice>{decision()}</Notice>
      </Stack>
    </Dialog>
  );
}

function Arithmetic({ tournament, working }: { tournament: Tournament; working: Working }): ReactNode {
  const t = useText('standings');
  const format = useFormatter();
  const number = useValueText();
  const entrants = useEntrants(tournament);
  const { terms, method, value, missing, performance, sequence } = working;
  if (missing) return <p>{t(`working.missing.${missing}`)}</p>;

  return (
    <>
      <table className={styles.working}>
        <tbody>
          {terms.map(({ round, opponent, value: term, times, dropped, note }, index) => {
            const when = round !== null && t('working.round', { round });
            return (
              <tr key={index} data-dropped={dropped || undefined}>
                <th scope="row">
                  {opponent ? entrants.name(opponent) : when}
                  <small>
                    <Details
                      items={[opponent && when, note && t(`working.notes.${note}`), dropped && t('working.dropped')]}
                    />
                  </small>
                </th>
                <td>
                  {times === undefined
                    ? number(term)
                    : t('working.product', {
                        value: number(term),
                        times: number(times),
                        product: number(term * times),
                      })}
                </td>
              </tr>
            );
          })}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t(`working.totals.${method}`)}</th>
            <td>{number(value)}</td>
          </tr>
        </tfoot>
      </table>
      {performance && (
        <Facts
          items={[
            [t('working.meanRating'), number(performance.mean)],
            [t('working.share'), format.number(performance.share, { style: 'percent' })],
            [t('working.difference'), format.number(performance.difference, { signDisplay: 'exceptZero' })],
          ]}
        />
      )}
      {sequence && <Facts items={[[t('working.sequence'), format.list(sequence.map(number), { type: 'unit' })]]} />}
    </>
  );
}
