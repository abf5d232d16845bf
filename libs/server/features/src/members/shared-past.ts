import { Injectable } from '@nestjs/common';
import { streamOf, tournament, type SharedPast, type TournamentState } from '@scorebook/domain';
import { Database, type Sql } from '@scorebook/event-store';
import { MATCHES } from '../matches/matches.projection';
import type { Change } from '../platform/change';
import { LostRace } from '../platform/changes';
import { People } from '../platform/people';
import { Texts } from '../platform/texts';
import { Views } from '../platform/views';
import { TOURNAMENTS } from '../tournaments/tournaments.projection';

/** A new match or tournament has a stream of its own, so no version shows that it came between the look and the commit. */
async function requireUnmentioned(tx: Sql, ids: readonly string[], after: number): Promise<void> {
  const mentions = await tx.query(
    `SELECT 1 FROM events, unnest($2::text[]) id WHERE position > $1 AND strpos(body, id) > 0 LIMIT 1`,
    [after, ids],
  );
  if (mentions.length > 0) throw new LostRace();
}

/** Looks for whatever in the club's history stands against a merge. Earlier merges on either side count. */
@Injectable()
export class SharedPastReader {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly texts: Texts,
    private readonly views: Views,
  ) {}

  async read(change: Change, survivor: string, duplicate: string): Promise<SharedPast> {
    const position = await this.views.current(MATCHES, TOURNAMENTS);
    const [kept, going] = [await this.people.idsOf(survivor), await this.people.idsOf(duplicate)];
    change.alongside((tx) => requireUnmentioned(tx, going, position));
    const [matches] = await this.database.query<{ met: boolean | null; playing: boolean | null }>(
      `SELECT bool_or(first_player = ANY($1) OR second_player = ANY($1)) AS met, bool_or(phase <> 'over') AS playing
       FROM matches WHERE first_player = ANY($2) OR second_player = ANY($2)`,
      [kept, going],
    );
    const entered = await this.tournamentsOf(change, going);
    return {
      haveMet: matches?.met ?? false,
      duplicateIsPlaying: matches?.playing ?? false,
      sharedTournament: await this.nameOf(entered.find(({ players }) => kept.some((id) => players.includes(id)))),
      duplicateEnteredIn: await this.nameOf(entered.find(({ status }) => status !== 'finished')),
    };
  }

  /** Unfinished ones are all loaded into the change, so that an entry made at the same moment is a conflict. */
  private async tournamentsOf(change: Change, ids: readonly string[]): Promise<TournamentState[]> {
    const candidates = await this.database.query<{ id: string }>(
      `SELECT id FROM tournaments WHERE summary::json ->> 'status' <> 'finished'
         OR EXISTS (SELECT FROM unnest($1::text[]) player WHERE strpos(standings, player) > 0) ORDER BY position`,
      [ids],
    );
    const found: TournamentState[] = [];
    for (const candidate of candidates) {
      const state = await change.load(tournament, candidate.id);
      if (state && ids.some((id) => state.players.includes(id))) found.push(state);
    }
    return found;
  }

  private async nameOf(state: TournamentState | undefined): Promise<string | null> {
    return state ? ((await this.texts.get<string>(streamOf(tournament, state.id))) ?? '') : null;
  }
}
