import type { HistoryEntry, Tournament } from '@scorebook/contracts';
import { Field } from '@scorebook/ui-kit';
import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';
import { useHistory, type Moment } from '../../api/tournaments';
import { Loaded } from '../../parts/loaded';
import { useText } from '../../text/use-text';
import { useEntrants } from '../bracket/entrants';
import { isBracket, numbersTo } from '../formats';
import { useView } from '../use-view';
import styles from './standings.module.css';

export const VERSIONS = ['corrected', 'published'] as const;

export function useMoment(): Moment {
  const view = useView();
  const [at, round] = [view.count('at'), view.count('after')];
  if (at !== undefined) return { at };
  return round ? { round, as: view.text('as') === 'published' ? 'published' : 'corrected' } : {};
}

/** A league's fixtures are played in any order, so its rounds say nothing. */
export function lastRoundOf(tournament: Tournament): number {
  if (!isBracket(tournament)) return tournament.rules.league ? 0 : tournament.published;
  const unfinished = tournament.fixtures.find(({ section, status }) => section === 'main' && status !== 'done');
  return tournament.status === 'draft' ? 0 : (unfinished?.round ?? tournament.rounds + 1) - 1;
}

interface MomentChooserProps {
  tournament: Tournament;
  tab: string;
}

export function MomentChooser({ tournament, tab }: MomentChooserProps): ReactNode {
  const t = useText('standings');
  const view = useView();
  const { at, round, as } = useMoment();
  const past = at !== undefined || view.text('when') === 'history';
  const rounds = numbersTo(lastRoundOf(tournament));

  function choose(value: string): void {
    view.show(value === 'history' ? { tab, when: value } : value === 'now' ? { tab } : { tab, after: value, as });
  }

  return (
    <div className={styles.chooser}>
      <Field label={t('when.label')}>
        <select value={past ? 'history' : (round ?? 'now')} onChange={({ target }) => choose(target.value)}>
          <option value="now">{t(tournament.status === 'finished' ? 'when.final' : 'when.now')}</option>
          {rounds.map((each) => (
            <option key={each} value={each}>
              {t('when.after', { round: each })}
            </option>
          ))}
          <option value="history">{t('when.history')}</option>
        </select>
      </Field>
      {round !== undefined && (
        <Field label={t('when.version')}>
          <select value={as} onChange={({ target }) => view.show({ tab, after: round, as: target.value })}>
            {VERSIONS.map((version) => (
              <option key={version} value={version}>
                {t(`when.${version}`)}
              </option>
            ))}
          </select>
        </Field>
      )}
      {past && <HistoryChooser tournament={tournament} tab={tab} />}
    </div>
  );
}

function HistoryChooser({ tournament, tab }: MomentChooserProps): ReactNode {
  const t = useText('standings');
  const format = useFormatter();
  const view = useView();
  const entrants = useEntrants(tournament);
  const { at = Infinity } = useMoment();

  function describe(entry: HistoryEntry): string {
    return t(`history.${entry.type}`, {
      when: format.dateTime(new Date(entry.at), { dateStyle: 'medium', timeStyle: 'short' }),
      round: entry.round ?? 0,
      names: format.list(entry.players.map(entrants.name)),
    });
  }

  return (
    <Loaded query={useHistory(tournament.id)}>
      {({ items }) => (
        <Field label={t('when.just')}>
          <select
            // A position from a link may lie between two of this tournament's.
            value={items.findLast(({ position }) => position <= at)?.position ?? ''}
            onChange={({ target }) => view.show({ tab, at: target.value })}
          >
            {!items.some(({ position }) => position <= at) && <option value="">{t('when.beforeStart')}</option>}
            {items.toReversed().map((entry) => (
              <option key={entry.position} value={entry.position}>
                {describe(entry)}
              </option>
            ))}
          </select>
        </Field>
      )}
    </Loaded>
  );
}
