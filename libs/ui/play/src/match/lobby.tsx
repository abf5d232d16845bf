import type { Match } from '@scorebook/contracts';
import { otherSeat, type Seat } from '@scorebook/games-core';
import { useSession } from '@scorebook/ui-api';
import { colourOf } from '@scorebook/ui-fixtures';
import { Button, Card, LinkButton, Muted, Row, Stack } from '@scorebook/ui-kit';
import { Details, matchUrl, routes, withQuery } from '@scorebook/ui-page';
import { useMatchText } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { hasColours } from '../game-choice/colours';
import { useText } from '../messages';
import { mayDo } from './seats';
import { Terms } from './terms';
import type { Act } from './use-act';
import { useAutomaticReady } from './use-automatic-ready';

interface LobbyProps {
  match: Match;
  seats: readonly Seat[];
  act: Act;
}

/** A match before its first move: who is awaited, and the viewer's part in that. */
export function Lobby({ match, seats, act }: LobbyProps): ReactNode {
  const t = useText('match');
  const { viewer } = useSession();
  const { names, game, length } = useMatchText(match);
  useAutomaticReady(match, seats, act);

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
  const challenger = match.players[seat] === match.challenger;
  const unanswered = match.phase === 'challenge' && challenger;
  const unready = mayDo(match, seat, 'ready') && !unanswered;
  const challenged = match.phase === 'challenge' && !challenger;
  const opponentReady = !mayDo(match, otherSeat(seat), 'ready');
  const post = (type: string) => (): void => void act.post(seat, { type });
  const state = challenged ? 'challenged' : !unready ? 'waiting' : opponentReady ? 'awaited' : 'unready';

  return (
    <Card title={t(`lobby.${state}.title`, { name })}>
      <Stack gap="s">
        <strong>
          <Details items={[game, length]} />
        </strong>
        {match.phase === 'challenge' && hasColours(match.kind) && (
          <p>
            {t('lobby.colour', { colour: match.coloursByLot ? 'lot' : colourOf(match, seat), games: match.length })}
          </p>
        )}
        <Terms kind={match.kind} settings={match.settings} clock={match.timeControl} />
        <Muted>
          {t(
            match.backToBack ? 'lobby.noShow' : unanswered && match.timeControl ? 'lobby.stay' : `lobby.${state}.hint`,
          )}
        </Muted>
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
