import { useStandings } from '@scorebook/ui-api';
import { usePointsText, useTiebreakText, useValueText, WorkingDialog } from '@scorebook/ui-fixtures';
import { Badge, Button, Card, Item, ItemList, Link } from '@scorebook/ui-kit';
import { Loaded, routes, withQuery } from '@scorebook/ui-page';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import type { PlayerProps } from './own-fixtures';

/** The player's place, with each tie-break opening to its arithmetic. */
export function OwnStanding({ tournament, viewerId }: PlayerProps): ReactNode {
  const t = useText('phone');
  const points = usePointsText();
  const value = useValueText();
  const tiebreak = useTiebreakText();
  const [opened, setOpened] = useState<string>();
  const all = (
    <Link href={withQuery(routes.tournament, { id: tournament.id, tab: 'standings' })}>{t('standing.all')}</Link>
  );
  return (
    <Card flush title={t('standing.title')} action={all}>
      <Loaded query={useStandings(tournament.id)}>
        {({ rows }) => {
          const row = rows.find(({ player }) => player === viewerId);
          if (!row)
            return (
              <ItemList>
                <Item title={t('standing.none')} />
              </ItemList>
            );
          const { rank, won, drawn, lost } = row;
          return (
            <>
              <ItemList>
                <Item
                  title={t('standing.place', { rank, count: rows.length })}
                  details={t('standing.record', { won, drawn, lost })}
                >
                  {!tournament.traits.bracket && (
                    <Badge tone="accent">{t('standing.points', { points: points(row.points) })}</Badge>
                  )}
                </Item>
                {tournament.rules.tiebreaks.map((code) => (
                  <Item
                    key={code}
                    title={t('standing.tiebreak', { name: tiebreak.name(code), value: value(row.tiebreaks[code]) })}
                  >
                    <Button
                      size="small"
                      aria-label={t('standing.workingOf', { name: tiebreak.name(code) })}
                      onClick={() => setOpened(code)}
                    >
                      {t('standing.working')}
                    </Button>
                  </Item>
                ))}
              </ItemList>
              {opened && (
                <WorkingDialog
                  tournament={tournament}
                  rows={rows}
                  row={row}
                  code={opened}
                  onClose={() => setOpened(undefined)}
                />
              )}
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}
