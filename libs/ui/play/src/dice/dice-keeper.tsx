import type { Match } from '@scorebook/contracts';
import { releaseFault } from '@scorebook/dice/browser';
import type { Seat } from '@scorebook/games-core';
import { routeKey } from '@scorebook/ui-api';
import { compareMemory } from '@scorebook/ui-audit';
import { Button, LinkButton, Notice, Row, Stack } from '@scorebook/ui-kit';
import { routes, withQuery } from '@scorebook/ui-page';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { LinkGiver } from './link-giver';
import { LinkKeeper } from './link-keeper';

/** Changes when the board gives a reason to hold the whole record against the browser's memory. */
function doubtIn(giver: LinkGiver, match: Match): string {
  const { links, seat, seed, memory } = giver.situationIn(match);
  const { latest: made, next, rolled, changedAt } = links;
  const odd =
    next in memory.seen ||
    (memory.seen[next - 1] ?? rolled) !== rolled ||
    (made !== null && releaseFault(memory, seat, { n: made.from, dice: '', seed, made }) !== null);
  return [changedAt, match.phase, odd && next].join();
}

/** Gives the player's links, and warns if the record is not what this browser released and saw. */
export default function DiceKeeper({ match, seat }: { match: Match; seat: Seat }): ReactNode {
  const t = useText('match');
  const client = useQueryClient();
  const [giver] = useState(() => new LinkGiver(client, match, seat));
  const [keeper] = useState(() => new LinkKeeper(giver));
  const [dismissed, setDismissed] = useState(() => giver.kept.memory.dismissed);
  useEffect(() => keeper.start(), [keeper]);
  // The opponent's roll waits for this, so it does not wait for the page to be painted.
  useLayoutEffect(() => keeper.tend(), [keeper, match]);

  const { data } = useQuery({
    queryKey: routeKey('GET /matches/{id}/dice', { path: { id: match.id } }, `doubted at ${doubtIn(giver, match)}`),
    queryFn: () => compareMemory(match.id, seat, giver.kept),
    placeholderData: (earlier) => earlier,
    gcTime: 0,
    meta: { follows: [] },
  });
  if (!data) return null;
  const { differences, otherChains } = data;
  // Rolls that a restore took away are replaced one by one, which is no news.
  const found = [...differences.map(({ n }) => n), ...otherChains].join();
  if (found === '' || found === dismissed) return null;

  const grave = differences.some(({ kind }) => kind !== 'dropped');
  function dismiss(): void {
    giver.kept.change(() => ({ dismissed: found }));
    setDismissed(found);
  }
  return (
    <Notice tone={grave ? 'danger' : 'warning'}>
      <Stack gap="s">
        <p>{t(grave ? 'dice.differs' : differences.length > 0 ? 'dice.dropped' : 'dice.otherChain')}</p>
        <Row>
          <LinkButton href={withQuery(routes.dice, { id: match.id })}>{t('dice.details')}</LinkButton>
          <Button variant="quiet" onClick={dismiss}>
            {t('dice.dismiss')}
          </Button>
        </Row>
      </Stack>
    </Notice>
  );
}
