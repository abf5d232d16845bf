import { Injectable } from '@nestjs/common';
import type { MatchSummary, Person } from '@scorebook/contracts';
import {
  inPoints,
  phaseOf,
  scoreOf,
  seatToAct,
  streamOf,
  tournament,
  winnerOf,
  type FixtureLink,
  type MatchState,
} from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { Texts } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { Any } from 'typeorm';
import { FileEventEntity } from './file-event.entity';
import { shownDate } from './sort-keys';

/** A summary without names, which a projection may not hold. */
export type BareSummary = Omit<MatchSummary, 'people' | 'partners' | 'tournament' | 'event'> & {
  readonly partners?: NonNullable<MatchState['partners']>;
  readonly fixture: FixtureLink | null;
};

export function bareSummary(state: MatchState): BareSummary {
  const { id, game, settings, origin, oneDevice, players, challenger, games, result, fixture, playedOn, updatedAt } =
    state;
  const [toAct, score] = [seatToAct(state), scoreOf(state)];
  return {
    id,
    kind: game.kind,
    variant: settings.variant,
    length: settings.length,
    origin,
    oneDevice,
    status: result ? 'finished' : 'playing',
    phase: phaseOf(state),
    players: [...players],
    ...(state.partners && { partners: state.partners }),
    challenger: challenger === null ? null : players[challenger],
    ...(state.coloursByLot && { coloursByLot: true }),
    toAct: toAct === null ? null : players[toAct],
    score: score && inPoints(game, score),
    games,
    result: result && { winner: winnerOf(state), reason: result.reason },
    fixture,
    timeControl: state.clock?.control ?? null,
    playedOn: shownDate(playedOn),
    updatedAt,
  };
}

@Injectable()
export class MatchSummaries {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly texts: Texts,
  ) {}

  /** Looks up all the names at once, and returns a function that adds them to any of these summaries. */
  async namer(summaries: readonly BareSummary[]): Promise<(summary: BareSummary) => MatchSummary> {
    const person = await this.people.lookUp(
      summaries.flatMap(({ players, partners = [] }) => [...players, ...partners.flatMap((id) => id ?? [])]),
    );
    const partner = (id: string | null): Person | null => (id === null ? null : person(id));
    const names = await this.texts.find<string>(
      summaries.flatMap(({ fixture }) => (fixture ? [streamOf(tournament, fixture.tournament)] : [])),
    );
    const events = await this.fileEvents(summaries.filter(({ origin }) => origin === 'imported').map(({ id }) => id));
    return ({ fixture, partners, ...summary }) => ({
      event: events.get(summary.id) ?? null,
      ...summary,
      people: [person(summary.players[0]), person(summary.players[1])],
      ...(partners && { partners: [partner(partners[0]), partner(partners[1])] }),
      tournament: fixture && {
        id: fixture.tournament,
        name: names.get(streamOf(tournament, fixture.tournament)) ?? '',
        fixture: fixture.fixture,
        section: fixture.section,
        round: fixture.round,
        ...(fixture.continuous && { continuous: true }),
      },
    });
  }

  async of(state: MatchState): Promise<MatchSummary> {
    const bare = bareSummary(state);
    return (await this.namer([bare]))(bare);
  }

  private async fileEvents(ids: readonly string[]): Promise<Map<string, string>> {
    if (ids.length === 0) return new Map();
    const rows = await this.database.repository(FileEventEntity).findBy({ matchId: Any(ids) });
    return new Map(rows.map(({ matchId, event }) => [matchId, event]));
  }
}
