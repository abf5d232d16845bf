import { gamesOf, match, type DomainEvent, type MatchCreated, type MatchEvent } from '@scorebook/domain';
import type { StoredEvent } from '@scorebook/event-store';
import { resultOf } from '@scorebook/ratings';
import { fold, NOTHING_YET } from '@scorebook/server-kernel';
import type { FindOptionsWhere } from 'typeorm';
import type { ResultEntity } from './result.entity';

export type ResultRow = Readonly<ResultEntity>;

/** The condition for one player's results. */
export function playedBy(player: string): FindOptionsWhere<ResultEntity>[] {
  return [{ firstPlayer: player }, { secondPlayer: player }];
}

/** A match's row, from its whole stream. There is none until it is decided. */
export function resultRowsOf(events: readonly StoredEvent[]): ResultRow[] {
  const { state } = fold(match, NOTHING_YET, events);
  const result =
    state &&
    resultOf(state, {
      opened: events[0]?.position ?? 0,
      finished: events.find(({ type }) => type === 'match.finished')?.position,
      control: (events[0]?.data as Partial<MatchCreated> | undefined)?.timeControl,
    });
  if (!result) return [];
  const { game } = state;
  const facts = game.figures
    ? gamesOf(game, events as readonly DomainEvent[] as readonly MatchEvent[]).flatMap((each) => each.facts)
    : [];
  return [
    { ...result, figures: game.figures && facts.length > 0 ? [game.figures(facts, 0), game.figures(facts, 1)] : null },
  ];
}
