import type { HistoryLine, Tournament } from '@scorebook/contracts';
import { Button, Card, EmptyState, Muted } from '@scorebook/ui-kit';
import { History } from 'lucide-react';
import { useFormatter } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useHistory } from '../../api/tournaments';
import { Link } from '../../parts/links';
import { Loaded } from '../../parts/loaded';
import { Details } from '../../parts/page';
import { SelectField } from '../../parts/select-field';
import { useNameOrder } from '../../text/use-name-order';
import { useText } from '../../text/use-text';
import { useEntrants } from '../../tournaments/bracket/entrants';
import shared from '../console.module.css';
import { standingsUrl } from '../standings-url';
import { useHistoryText } from './use-history-text';

const PAGE = 50;
const FILTERS = ['player', 'board', 'author'] as const;

type Filter = (typeof FILTERS)[number];

export function HistoryView({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('consoleHistory');
  return (
    <Card flush title={t('title')}>
      <Loaded query={useHistory(tournament.id)}>
        {({ items, reports }) => (
          <Entries tournament={tournament} items={[...items, ...reports].sort((a, b) => a.position - b.position)} />
        )}
      </Loaded>
    </Card>
  );
}

function Entries({ tournament, items }: { tournament: Tournament; items: readonly HistoryLine[] }): ReactNode {
  const t = useText('consoleHistory');
  const format = useFormatter();
  const entrants = useEntrants(tournament);
  const text = useHistoryText(tournament);
  const order = useNameOrder();
  const [chosen, setChosen] = useState<Partial<Record<Filter, string>>>({});
  const [limit, setLimit] = useState(PAGE);
  if (items.length === 0) return <EmptyState icon={<History />} title={t('empty')} text={t('emptyHint')} />;

  const valuesOf: Record<Filter, (entry: HistoryLine) => string[]> = {
    player: ({ players }) => players,
    board: (entry) => [text.board(entry) ?? []].flat(),
    author: (entry) => [text.author(entry)],
  };
  const nameOf = (filter: Filter, value: string): string => (filter === 'player' ? entrants.name(value) : value);
  const optionsOf = (filter: Filter): string[] =>
    [...new Set(items.flatMap(valuesOf[filter]))].sort((a, b) => order(nameOf(filter, a), nameOf(filter, b)));
  const passes = (entry: HistoryLine): boolean =>
    FILTERS.every((filter) => !chosen[filter] || valuesOf[filter](entry).includes(chosen[filter]));
  const shown = items.filter(passes).toReversed();

  return (
    <>
      <div className={shared.filters}>
        {FILTERS.map((filter) => (
          <SelectField
            key={filter}
            label={t(`filters.${filter}.label`)}
            unset={t(`filters.${filter}.any`)}
            values={optionsOf(filter)}
            value={chosen[filter]}
            nameOf={(value) => nameOf(filter, value)}
            onChange={(value) => setChosen({ ...chosen, [filter]: value })}
          />
        ))}
      </div>
      {shown.length === 0 && <EmptyState icon={<History />} title={t('nothingFound')} />}
      <ol className={shared.lines}>
        {shown.slice(0, limit).map((entry) => (
          <li key={entry.position}>
            <div className={shared.sentence}>
              <p>{text.sentence(entry)}</p>
              {entry.reason && <strong>{t('reason', { reason: entry.reason })}</strong>}
              <Muted>
                <Details
                  items={[
                    text.board(entry),
                    text.author(entry),
                    format.dateTime(new Date(entry.at), { dateStyle: 'medium', timeStyle: 'short' }),
                  ]}
                />
              </Muted>
            </div>
            <Link href={standingsUrl(tournament.id, entry.position)}>{t('standings')}</Link>
          </li>
        ))}
      </ol>
      <div className={shared.inset}>
        {shown.length > limit && <Button onClick={() => setLimit(limit + PAGE)}>{t('more')}</Button>}
      </div>
    </>
  );
}
