import { useSession } from '@scorebook/ui-api';
import { usePointsText, useTiebreakText, useValueText, WorkingDialog } from '@scorebook/ui-fixtures';
import { Badge, Button, Card, Item, ItemList, Link } from '@scorebook/ui-kit';
import { Details, Loaded, routes, withQuery } from '@scorebook/ui-page';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { useOwnStanding } from './api';
import type { PlayerProps } from './own-fixtures';

/** The player's place, with each tie-break opening to its arithmetic. */
export function OwnStanding({ tournament }: PlayerProps): ReactNode {
  const t = useText('phone');
  const words = useText('standings');
  const progress = useText('progress');
  const { viewer } = useSession();
  const points = usePointsText();
  const value = useValueText();
  const tiebreak = useTiebreakText();
  const [opened, setOpened] = useState<string>();
  const all = (
    <Link href={withQuery(routes.tournament, { id: tournament.id, tab: 'standings' })}>{t('standing.all')}</Link>
  );
  return (
    <Card flush title={t('standing.title')} action={all}>
      <Loaded query={useOwnStanding(tournament.id, viewer?.id ?? '')}>
        {({ rows, count, group, advance }) => {
          const [row] = rows;
          const bracket = !group && tournament.traits.bracket;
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
                  title={t(group ? 'standing.groupPlace' : 'standing.place', {
                    rank,
                    count,
                    group: group ?? '',
                  })}
                  details={
                    <Details
                      items={[
                        t('standing.record', { won, drawn, lost }),
                        advance !== undefined && words('advance', { count: advance }),
                      ]}
                    />
                  }
                >
                  {row.qualified && <Badge tone="accent">{progress('states.qualified')}</Badge>}
                  {!bracket && <Badge tone="accent">{t('standing.points', { points: points(row.points) })}</Badge>}
                </Item>
                {(bracket ? [] : tournament.rules.tiebreaks).map((code) => (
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
