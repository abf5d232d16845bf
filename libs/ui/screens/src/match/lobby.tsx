import type { Match } from '@scorebook/contracts';
import { otherSeat, type Seat } from '@scorebook/games-core';
import { Button, Card, Muted, Row, Stack } from '@scorebook/ui-kit';
import { useEffect, useRef, type ReactNode } from 'react';
import { useSession } from '../api/session';
import { LinkButton } from '../parts/links';
import { matchUrl, routes, withQuery } from '../routes';
import { useMatchText } from '../text/use-match-text';
import { useText } from '../text/use-text';
import { mayDo } from './seats';
import { Terms } from './terms';
import type { Act } from './use-act';

interface LobbyProps {
  match: Match;
  seats: readonly Seat[];
  act: Act;
}

/** Whoever made the challenge, or sits at the one device, has already said that they want to play. */
function useAutomaticReady({ match, seats, act: { mutate } }: LobbyProps): void {
  const sent = useRef(new Set<Seat>());
  const seat = seats.find(
    (own) => mayDo(match, own, 'ready') && (match.oneDevice || match.players[own] === match.challenger),
  );
  useEffect(() => {
    if (seat === undefined || sent.current.has(seat)) return;
    sent.current.add(seat);
    mutate({ seat, action: { type: 'ready' } });
  }, [seat, mutate]);
}

/** A match before its first move: who is awaited, and the viewer's part in that. */
export function Lobby(props: LobbyProps): ReactNode {
  const { match, seats, act } = props;
  const t = useText('match');
  const { viewer } = useSession();
  const { names, length } = useMatchText(match);
  useAutomaticReady(props);

  const seat = seats.find((own) => mayDo(match, own, 'ready')) ?? seats[0];
  if (seat === undefined) {
    return (
      <Card title={t('lobby.notBegun')}>
        <Muted>{t('lobby.spectator')}</Muted>
        {!viewer && (
          <LinkButton href={withQuery(routes.signIn, { next: matchUrl(match.id) })}>{t('lobby.signIn')}</LinkButton>
        )}
      </Card>
    );
  }

  const name = names[otherSeat(seat)];
  const unready = mayDo(match, seat, 'ready');
  const challenger = match.players[seat] === match.challenger;
  const challenged = match.phase === 'challenge' && !challenger;
  const opponentReady = !mayDo(match, otherSeat(seat), 'ready');
  const post = (type: string) => (): void => act.mutate({ seat, action: { type } });
  const state = challenged ? 'challenged' : !unready ? 'waiting' : opponentReady ? 'awaited' : 'unready';

  return (
    <Card title={t(`lobby.${state}.title`, { name })}>
      <Stack gap="s">
        <strong>{length}</strong>
        <Terms match={match} />
        <Muted>{t(`lobby.${state}.hint`)}</Muted>
      </Stack>
      {(unready || mayDo(match, seat, 'decline')) && (
        <Row>
          {unready && (
            <Button variant="primary" disabled={act.isPending} onClick={post('ready')}>
              {t(challenged ? 'lobby.accept' : 'lobby.ready')}
            </Button>
          )}
          {mayDo(match, seat, 'decline') && (
            <Button disabled={act.isPending} onClick={post('decline')}>
              {t(challenger ? 'lobby.withdraw' : 'lobby.decline')}
            </Button>
          )}
        </Row>
      )}
    </Card>
  );
}
