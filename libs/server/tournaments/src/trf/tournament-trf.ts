import { Injectable } from '@nestjs/common';
import type { TrfDetails, TrfPlayer, TrfTournament } from '@scorebook/competition';
import {
  dayBegun,
  entryOf,
  holds,
  personsIn,
  streamOf,
  tournament,
  traitsOf,
  type Actor,
  type FideSpeed,
  type TournamentState,
} from '@scorebook/domain';
import { paceOf, reportNameOf } from '@scorebook/federation';
import { Texts } from '@scorebook/server-kernel';
import { People, type PersonRecord } from '@scorebook/server-people';
import { fileStem, OWN_ID_TAG } from '@scorebook/server-play';
import { personOfRecord, teamTrfOf, trfOf } from '@scorebook/tournament-files';
import { TournamentRatings } from '../ratings/tournament-ratings';
import { tournamentRefusal } from '../refusals';
import { currentStandings } from '../views/current-standings';
import { EventFacts } from './event-facts';
import { ratingAtStart, StartingRatings } from './starting-ratings';

/** What a TRF file said about a player, beyond the name. */
export type PlayerDetails = Omit<TrfPlayer, 'id' | 'name' | 'rank'>;

/** The key of what an imported file said about the tournament or, with a player, about them. */
export function detailsKey(id: string, player = ''): string {
  return `trf:${id}:${player}`;
}

export interface DescribedTrf {
  readonly trf: TrfTournament;
  /** For the name of a file. */
  readonly stem: string;
  readonly imported: boolean;
  readonly records: ReadonlyMap<string, PersonRecord>;
  /** In a team event a line's id names the team too. */
  personOf(line: string): string;
}

/** Without a time control it counts as standard. */
export function speedIn({ timeCode }: TrfDetails): FideSpeed {
  return paceOf(timeCode)?.speed ?? 'standard';
}

function requireTrf(state: TournamentState): void {
  const traits = traitsOf(state, 0);
  if (traits.bracket) throw tournamentRefusal('bracket-has-no-table');
  if (traits.fromFile) throw tournamentRefusal('list-has-no-trf');
  if (state.partners) throw tournamentRefusal('doubles-have-no-trf');
  if (!traits.trf) throw tournamentRefusal('format-has-no-trf');
}

/** The record comes before what an imported file said, since only the record can be mended. */
function personalOf(record: PersonRecord | undefined, file: PlayerDetails): Partial<TrfPlayer> {
  if (!record) return {};
  const { fideId, title, federation, sex, born } = record.details;
  // A file's own way of writing a year alone is kept.
  const asInFile = born === null || (born.length === 4 && file.born?.includes(born));
  return {
    name: reportNameOf(record) ?? record.name,
    fideId: fideId ?? file.fideId,
    title: title ?? file.title,
    federation: federation ?? file.federation,
    sex: sex ?? file.sex,
    born: asInFile ? file.born : born.padEnd(10, '-00-00').replaceAll('-', '/'),
  };
}

/** A tournament as a TRF has it, with no more about its players than the viewer may see. */
@Injectable()
export class TournamentTrf {
  constructor(
    private readonly events: EventFacts,
    private readonly people: People,
    private readonly ratings: TournamentRatings,
    private readonly starting: StartingRatings,
    private readonly texts: Texts,
  ) {}

  async headerOf(state: TournamentState): Promise<{ details: TrfDetails; stem: string; imported: boolean }> {
    const name = (await this.texts.get<string>(streamOf(tournament, state.id))) ?? '';
    const fromFile = await this.texts.get<TrfDetails>(detailsKey(state.id));
    const { clock } = state;
    const timeCode =
      clock?.type === 'increment' ? [clock.seconds, clock.increment].filter(Boolean).join('+') : undefined;
    const own = { timeCode, ...(fromFile ?? { startDate: dayBegun(state) ?? undefined }), name };
    const details = { ...own, ...(await this.events.of(state.id, name)) };
    return { details, stem: fileStem([details.name]) || 'tournament', imported: fromFile !== null };
  }

  async describe(viewer: Actor | null, state: TournamentState, forRating: boolean): Promise<DescribedTrf> {
    requireTrf(state);
    const [{ id }, persons, official] = [state, personsIn(state), viewer !== null && holds(viewer, 'arbiter')];
    const { details, stem, imported } = await this.headerOf(state);
    const person = await this.people.lookUpFor(viewer, [...state.players, ...persons]);
    const [records, kept] = [await this.people.recordsOf(persons), await this.starting.of(state)];
    const inFile = await this.texts.find<PlayerDetails>(persons.map((player) => detailsKey(id, player)));
    const ranks = new Map(currentStandings(state).map(({ player, rank }) => [player, rank]));

    const fideRatingOf = (player: string, file: PlayerDetails | undefined): number | null => {
      const own = (state.squads ? state.ratings[player] : entryOf(state, player)?.rating) ?? null;
      const asFiled = imported && !kept(player) && (file !== undefined || !entryOf(state, player)?.late);
      const filed = file?.fideRating === undefined ? own : file.fideRating;
      const rating = asFiled ? filed : ratingAtStart(kept(player), records.get(player)?.details, speedIn(details));
      // It is private unless the tournament shows it anyway.
      return official || rating === own ? rating : null;
    };
    const describe = (player: string): TrfPlayer => {
      const file = inFile.get(detailsKey(id, player));
      return {
        id: player,
        name: person(player).name ?? '?',
        title: file?.title,
        federation: file?.federation,
        ...(official && personalOf(records.get(player), file ?? {})),
        ...(state.kind === 'chess' && { fideRating: fideRatingOf(player, file) }),
        rank: ranks.get(player),
      };
    };
    // A game that the club may not rate is marked as unrated for the federation too.
    const unrated = await this.ratings.unratable(state.fixtures.flatMap(({ match }) => match ?? []));
    const played = state.squads
      ? teamTrfOf(state, { forRating, unrated }, describe)
      : { ...trfOf(state, { forRating, unrated }), players: state.players.map(describe) };
    const roundDates = details.roundDates?.slice(0, played.table.plannedRounds);
    const trf = { ...played, details: { ...details, roundDates }, remarks: [`${OWN_ID_TAG} ${id}`, ...played.remarks] };
    return { trf, stem, imported, records, personOf: state.squads ? personOfRecord : (line) => line };
  }
}
