import type { ByeChange, PlayerRequest, Tournament } from '@scorebook/contracts';
import { closeRequest, useWrite, writeMinimal } from '@scorebook/ui-api';
import { openBoards } from '@scorebook/ui-fixtures';
import { Button, lineStyles, Muted } from '@scorebook/ui-kit';
import { Details, ErrorNotice } from '@scorebook/ui-page';
import { useFormats, useNames } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';

/** One player's request, with the answers that it can have. */
export function RequestLine({
  tournament,
  request,
  section,
  onEnter,
}: {
  tournament: Tournament;
  request: PlayerRequest;
  /** Its name, in an inbox of several. */
  section: string | undefined;
  onEnter: () => void;
}): ReactNode {
  const t = useText('consoleHall');
  const phone = useText('phone');
  const nameOf = useNames();
  const formats = useFormats();
  const { number, player, type, round } = request;
  const path = { id: tournament.id, player: player.id };
  const giveBye = (bye: ByeChange['bye'], round: number): Promise<void> =>
    writeMinimal('PUT /tournaments/{id}/entries/{player}/byes/{round}', { path: { ...path, round }, body: { bye } });
  const bringBack = (): Promise<void> =>
    writeMinimal('PATCH /tournaments/{id}/entries/{player}', { path, body: { status: 'active' } });
  const answer = useWrite((perform: () => Promise<unknown>) => perform());
  const entered = tournament.entrants.some(({ id }) => id === player.id);
  const game = openBoards(tournament).find(({ players }) => players.includes(player.id));
  const place = game?.table
    ? phone('seat.table', { table: game.table })
    : game && tournament.traits.byRounds && phone('seat.board', { board: game.board });
  const action = (label: string, perform: () => Promise<unknown>, variant?: 'quiet'): ReactNode => (
    <Button size="small" variant={variant} disabled={answer.isPending} onClick={() => answer.mutate(perform)}>
      {label}
    </Button>
  );
  const close = (): Promise<unknown> => closeRequest(tournament.id, number);

  return (
    <li>
      <div className={lineStyles.sentence}>
        <b>{t(`inbox.${type}`, { name: nameOf(player), round: round ?? 0 })}</b>
        <Muted>
          <Details items={[section, type === 'call' && place, formats.time(request.at)]} />
        </Muted>
        <ErrorNotice error={answer.error} />
      </div>
      {type === 'bye' && round !== null && action(t('inbox.half'), () => giveBye('half', round))}
      {type === 'bye' && round !== null && action(t('inbox.zero'), () => giveBye('zero', round))}
      {type === 'entry' && entered && action(t('inbox.bringBack'), bringBack)}
      {type === 'entry' && !entered && (
        <Button size="small" onClick={onEnter}>
          {t('inbox.enter')}
        </Button>
      )}
      {type === 'call' ? action(t('inbox.answered'), close) : action(t('desk.decline'), close, 'quiet')}
    </li>
  );
}
