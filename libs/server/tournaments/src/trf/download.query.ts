import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { writeTrf, type TrfDetails, type TrfPlayer } from '@scorebook/competition';
import type { TournamentFileQuery } from '@scorebook/contracts';
import { dayBegun, holds, personsIn, streamOf, tournament, traitsOf, type Actor } from '@scorebook/domain';
import { Texts } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { fileStem, OWN_ID_TAG, type GameFile } from '@scorebook/server-play';
import { teamTrfOf, trfOf } from '@scorebook/tournament-files';
import { TournamentRatings } from '../ratings/tournament-ratings';
import { tournamentRefusal } from '../refusals';
import { currentStandings } from '../views/current-standings';
import { TournamentViews } from '../views/tournament-views';

/** What a TRF file said about a player, beyond the name. */
export type PlayerDetails = Omit<TrfPlayer, 'id' | 'name' | 'rank'>;

/** The key of what an imported file said about the tournament or, with a player, about them. */
export function detailsKey(id: string, player = ''): string {
  return `trf:${id}:${player}`;
}

export class DownloadTournament extends Query<GameFile> {
  constructor(
    readonly viewer: Actor | null,
    readonly id: string,
    readonly request: TournamentFileQuery,
  ) {
    super();
  }
}

@QueryHandler(DownloadTournament)
export class DownloadTournamentHandler implements IQueryHandler<DownloadTournament> {
  constructor(
    private readonly people: People,
    private readonly ratings: TournamentRatings,
    private readonly texts: Texts,
    private readonly tournaments: TournamentViews,
  ) {}

  async execute({ viewer, id, request: { format, results } }: DownloadTournament): Promise<GameFile> {
    const { state } = await this.tournaments.read(id);
    // A federation rates players by their full names.
    const person = await this.people.lookUpFor(viewer, [...state.players, ...personsIn(state)]);
    const name = (await this.texts.get<string>(streamOf(tournament, id))) ?? '';
    const stem = fileStem([name]) || 'tournament';
    const traits = traitsOf(state, 0);
    if (traits.bracket) throw tournamentRefusal('bracket-has-no-table');
    if (traits.fromFile) throw tournamentRefusal('list-has-no-trf');
    if (state.partners) throw tournamentRefusal('doubles-have-no-trf');
    if (!traits.trf) throw tournamentRefusal('format-has-no-trf');

    // A game that the club may not rate is marked as unrated for the federation too.
    const unrated = await this.ratings.unratable(state.fixtures.flatMap(({ match }) => match ?? []));
    const scope = { forRating: results === 'rating', unrated };
    const ranks = new Map(currentStandings(state).map(({ player, rank }) => [player, rank]));
    const details = await this.texts.find<PlayerDetails>(personsIn(state).map((player) => detailsKey(id, player)));
    const describe = (player: string): TrfPlayer => {
      const { title, federation, ...personal } = details.get(detailsKey(id, player)) ?? {};
      return {
        title,
        federation,
        ...(viewer && holds(viewer, 'arbiter') && personal),
        id: player,
        name: person(player).name ?? '?',
        rank: ranks.get(player),
      };
    };
    const played = state.squads
      ? teamTrfOf(state, scope, describe)
      : { ...trfOf(state, scope), players: state.players.map(describe) };
    const fromFile = await this.texts.get<TrfDetails>(detailsKey(id));
    const event = { ...(fromFile ?? { startDate: dayBegun(state) ?? undefined }), name };
    const trf = { ...played, details: event, remarks: [`${OWN_ID_TAG} ${id}`, ...played.remarks] };
    return { filename: `${stem}.trf`, text: writeTrf(trf, format === 'trf16' ? format : 'trf2026') };
  }
}
