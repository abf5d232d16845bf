import { Injectable } from '@nestjs/common';
import { personsIn, streamOf, tournament, type SharedPast, type TournamentState } from '@scorebook/domain';
import type { Sql } from '@scorebook/event-store';
import { LostRace, Texts, Views, type UnitOfWork } from '@scorebook/server-kernel';
import { MatchHistory, TournamentHistory } from '../history/history';
import { People } from '../names/people';

/** A new match or tournament has a stream of its own, so only the log shows one that was added since the check. */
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
    private readonly matches: MatchHistory,
    private readonly people: People,
    private readonly texts: Texts,
    private readonly tournaments: TournamentHistory,
    private readonly views: Views,
  ) {}

  async read(unit: UnitOfWork, survivor: string, duplicate: string): Promise<SharedPast> {
    const position = await this.views.current(this.matches.projection, this.tournaments.projection);
    const [kept, going] = [await this.people.idsOf(survivor), await this.people.idsOf(duplicate)];
    unit.alongside((tx) => requireUnmentioned(tx, going, position));
    const matches = await this.matches.compare(kept, going);
    const entered = await this.tournaments.enteredBy(unit, going);
    return {
      ...matches,
      sharedTournament: await this.nameOf(entered.find((state) => personsIn(state).some((id) => kept.includes(id)))),
      duplicateEnteredIn: await this.nameOf(entered.find(({ status }) => status !== 'finished')),
    };
  }

  private async nameOf(state: TournamentState | undefined): Promise<string | null> {
    return state ? ((await this.texts.get<string>(streamOf(tournament, state.id))) ?? '') : null;
  }
}
