import type { Entrant, Fixture, Tournament } from '@scorebook/contracts';
import {
  absenceIn,
  ABSENCES,
  BoardList,
  Footnote,
  Legend,
  numbersTo,
  stageOf,
  useFixtureText,
  usePlayerSearch,
  useRunningScores,
  useView,
  ViewLinks,
} from '@scorebook/ui-fixtures';
import { Badge, Card, EmptyState, Facts, Muted, Stack } from '@scorebook/ui-kit';
import { useNames } from '@scorebook/ui-text';
import { Hourglass } from 'lucide-react';
import { useFormatter } from 'next-intl';
import { Fragment, type ReactNode } from 'react';
import type { FormatTab } from '../core/format-ui';
import { useText } from '../messages';
import styles from './round-view.module.css';

/** Up to this many boards, the eye finds a name faster than a search does. */
const SHORT_LIST = 12;
const REASONS = ['full', 'half', 'zero', ...ABSENCES, 'free', 'unpaired'] as const;

export const PAIRINGS_TAB: FormatTab = { id: 'pairings', label: 'formatTabs.pairings', View: RoundView };

function RoundView({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('rounds');
  const text = useFixtureText(tournament);
  const view = useView();
  const search = usePlayerSearch(tournament);
  const { published } = tournament;
  // Without a round in the address, the page moves on as each is published.
  const round = Math.min(view.count('round') || published, published);
  const scoreOf = useRunningScores(tournament, round);
  if (published === 0) {
    return (
      <Card>
        <EmptyState icon={<Hourglass />} title={t('none')} text={t('noneHint')} />
      </Card>
    );
  }

  const boards = tournament.fixtures
    .filter((fixture) => fixture.section === 'main' && fixture.round === round)
    .sort((a, b) => Number(a.bye) - Number(b.bye) || a.board - b.board);
  const { traits, rounds } = stageOf(tournament, { section: 'main', round });
  const long = boards.length > SHORT_LIST;
  const found = long ? boards.filter(search.fits) : boards;
  const { revision = 1, manual } = tournament.revisions.find((each) => each.round === round) ?? {};

  return (
    <Stack>
      {published > 1 && (
        <ViewLinks
          look="pills"
          label={t('rounds')}
          links={numbersTo(published).map((each) => ({
            text: t('round', { round: each }),
            query: { tab: 'pairings', round: each === published ? undefined : each },
            current: each === round,
          }))}
        />
      )}
      {long && search.box}
      <Card
        flush
        title={t(traits.openEnded ? 'round' : 'roundOf', { round, rounds: rounds.last })}
        action={(revision > 1 || manual) && <Badge tone="warning">{t('revision', { revision })}</Badge>}
      >
        {[...new Set(found.map(({ group }) => group))].map((group) => (
          <Fragment key={`${round} ${group}`}>
            {group && <h3 className={styles.group}>{text.group(group)}</h3>}
            <BoardList
              tournament={tournament}
              fixtures={found.filter((fixture) => fixture.group === group)}
              scoreOf={scoreOf}
            />
          </Fragment>
        ))}
        {found.length === 0 && (
          <Footnote>
            <Muted>{t('notFound')}</Muted>
          </Footnote>
        )}
        <Absentees tournament={tournament} round={round} boards={boards} />
      </Card>
      <Legend />
    </Stack>
  );
}

function Absentees({
  tournament,
  round,
  boards,
}: {
  tournament: Tournament;
  round: number;
  boards: Fixture[];
}): ReactNode {
  const t = useText('rounds');
  const excuses = useText('excuses');
  const format = useFormatter();
  const nameOf = useNames();
  const paired = new Set(boards.flatMap(({ players }) => players));
  const absent = tournament.entrants.filter(({ id }) => !paired.has(id));
  const { allPlayAll } = stageOf(tournament, { section: 'main', round }).traits;
  const why = (entrant: Entrant): string => absenceIn(tournament, entrant, round) ?? (allPlayAll ? 'free' : 'unpaired');
  const groups = REASONS.flatMap((absence) => {
    const names = absent.filter((entrant) => why(entrant) === absence).map(nameOf);
    const label = absence === 'free' || absence === 'unpaired' ? t(`absences.${absence}`) : excuses(absence);
    return names.length > 0 ? [[label, format.list(names)] as const] : [];
  });
  return (
    groups.length > 0 && (
      <Footnote>
        <Facts items={groups} />
      </Footnote>
    )
  );
}
