import { Injectable } from '@nestjs/common';
import {
  findFixture,
  match,
  ratingMarks,
  streamOf,
  tournament,
  TournamentDecision,
  UNKNOWN_DATE,
  type FixtureState,
  type PlayOrder,
  type SeatedFixture,
  type TournamentEvent,
  type TournamentState,
} from '@scorebook/domain';
import type { BySeat } from '@scorebook/games-core';
import { pairKey, refuseImport } from '@scorebook/records';
import { accepted, randomSeed, Texts, type UnitOfWork } from '@scorebook/server-kernel';
import { MatchWriter } from '@scorebook/server-play';
import { detailsKey, newDecision, TournamentWriter } from '@scorebook/server-tournaments';
import {
  dateOfRound,
  dayAtEdge,
  outcomeFrom,
  playedMatch,
  playersOfEvent,
  replayTeams,
  replayTrf,
  reviseTrf,
  seatedFixtures,
  teamIdsIn,
  trfSetup,
  type IdOf,
  type TrfSource,
} from '@scorebook/tournament-files';
import { standingResultOf } from '../events/club-result';
import type { EventRow } from '../events/event-finder';
import type { WrittenEvent } from '../source/source';
import { ImportedRecords } from '../stored/imported-records';

export interface TrfImport {
  readonly id: string;
  readonly name: string;
  readonly source: TrfSource;
  readonly prints: Readonly<Record<'fingerprint' | 'nameless' | 'event', string>>;
  readonly today: string;
  readonly idOf: IdOf;
  /** The players whom the club has under the file's names. Erased players are not among them. */
  readonly named: ReadonlySet<string>;
  /** The games that are written, with their players as the tournament has them. */
  readonly rows: readonly (EventRow & { readonly seats: BySeat<string> })[];
  /** The stored tournament that this file revises, and those of its fixtures that stay. */
  readonly stored: TournamentState | null;
  readonly kept: readonly SeatedFixture[];
  orderOf(index: number): PlayOrder;
}

/** The key under which the event's details are saved before a later file replaces them. Revisions count from 1. */
export function earlierDetailsKey(state: TournamentState): string {
  let version = 0;
  for (let each = state.earlier; each; each = each.earlier) version++;
  return detailsKey(state.id, `before-${version}`);
}

/** Applies the file to a new or stored tournament, and stages nothing. Without a unit, its lots are not the real ones. */
export function rehearse(state: TournamentState, run: TrfImport, unit?: UnitOfWork): TournamentDecision {
  const { source, idOf, rows, stored, kept } = run;
  const results = new Map(
    rows.flatMap((row) => {
      const standing = standingResultOf(row);
      return standing ? [[`${row.round} ${row.seats[0]}`, outcomeFrom(standing, row.seats)] as const] : [];
    }),
  );
  const decision = unit ? newDecision(state, unit) : new TournamentDecision(state, randomSeed());
  if (source.trf.teams) replayTeams(decision, source, idOf, results);
  else if (stored) reviseTrf(decision, accepted(trfSetup(source, idOf)), source, idOf, { kept, results });
  else replayTrf(decision, source, idOf, { results });
  return decision;
}

function isInRounds({ section }: FixtureState): boolean {
  return section === 'main' || section === 'board';
}

function dated({ events, state }: TournamentDecision, { source, today }: TrfImport): TournamentEvent[] {
  return events.map((event) => {
    if (event.type !== 'tournament.result-recorded') return event;
    const fixture = findFixture(state, event.data.fixture);
    const round = fixture && isInRounds(fixture) ? fixture.round : 0;
    const [date, edge] = [dateOfRound(source.trf.details, round, today), dayAtEdge(source.trf, round, today)];
    // A season lists the event under the last day that its results have.
    const playedOn = edge?.startsWith(date ?? '') ? edge : date;
    return { ...event, data: { ...event.data, playedOn: playedOn ?? UNKNOWN_DATE } };
  });
}

/** Writes a TRF file's tournament in one commit, since its standings would be wrong with some rounds missing. */
@Injectable()
export class TrfWriter {
  constructor(
    private readonly matches: MatchWriter,
    private readonly records: ImportedRecords,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  async write(unit: UnitOfWork, run: TrfImport): Promise<WrittenEvent> {
    const { id, source, idOf, stored } = run;
    const before = stored
      ? await this.tournaments.load(unit, id)
      : unit.record(tournament, id, [{ type: 'tournament.created', data: accepted(trfSetup(source, idOf, id)) }]);
    if (stored && JSON.stringify(before.fixtures) !== JSON.stringify(stored.fixtures))
      accepted(refuseImport('game-overtaken'));
    const decision = rehearse(before, run, unit);
    const decided = new Set(
      decision.state.fixtures.filter(({ results }) => results[0]?.source === 'file').map((fixture) => fixture.id),
    );
    for (const event of dated(decision, run)) {
      // The match of a decided game is recorded below. Any other is opened as in a tournament that the club runs.
      if ('fixture' in event.data && decided.has(event.data.fixture)) unit.record(tournament, id, [event]);
      else await this.tournaments.record(unit, id, [event]);
    }

    const state = await this.tournaments.load(unit, id);
    const earlier = new Set(seatedFixtures(before).map((fixture) => fixture.match));
    const indexes = new Map(run.rows.map((row) => [`${row.round} ${pairKey({ players: row.seats })}`, row.index]));
    const matches = new Map<number, string>();
    for (const fixture of seatedFixtures(state)) {
      if (earlier.delete(fixture.match)) continue;
      const meeting = `${fixture.round} ${pairKey({ players: fixture.seated })}`;
      const index = isInRounds(fixture) ? indexes.get(meeting) : undefined;
      if (index !== undefined) matches.set(index, fixture.match);
      if (!decided.has(fixture.id)) continue;
      const order = index === undefined ? undefined : run.orderOf(index);
      const playedOn = dateOfRound(source.trf.details, index === undefined ? 0 : fixture.round, run.today);
      const played = playedMatch(state, fixture, { actor: unit.actor.id, order, playedOn });
      unit.record(match, fixture.match, [...played, ...ratingMarks(state)]);
    }
    for (const going of earlier) {
      const replaced = await this.matches.load(unit, going);
      if (replaced.begun) accepted(refuseImport('game-overtaken'));
      await this.matches.record(unit, replaced, [{ type: 'match.voided', data: { cause: 'correction' } }]);
    }
    await this.describe(unit, run, state);
    return { tournament: id, matches };
  }

  private async describe(unit: UnitOfWork, run: TrfImport, state: TournamentState): Promise<void> {
    const { id, name, source, prints, idOf, named, stored } = run;
    const { details, players } = source.trf;
    const former = stored && (await this.texts.get(detailsKey(id)));
    if (former) this.texts.put(unit, earlierDetailsKey(state), former, playersOfEvent(stored));
    if (!stored) this.texts.put(unit, streamOf(tournament, id), name);
    this.texts.put(unit, detailsKey(id), details, playersOfEvent(state));
    const teamOf = teamIdsIn(state, source.trf, idOf);
    for (const team of source.trf.teams?.list ?? [])
      if (!stored?.players.includes(teamOf(team.id))) this.texts.put(unit, teamOf(team.id), team.name || team.id);
    const entered = new Set(stored ? playersOfEvent(stored) : []);
    for (const { id: startNumber, name: _name, rank: _rank, ...own } of players) {
      const player = idOf(startNumber);
      if (Object.keys(own).length > 0 && named.has(player) && !entered.has(player))
        this.texts.put(unit, detailsKey(id, player), own, [player]);
    }
    const known = await this.records.matchesOf(Object.values(prints));
    const record = { matchId: id, players: playersOfEvent(state) };
    // A fingerprint covers the names, so none is kept of a file that names an erased player.
    if (named.size < players.length) return;
    if (!known.has(prints.fingerprint))
      this.records.add(unit, { ...record, fingerprint: prints.fingerprint, nameless: prints.nameless });
    if (!known.has(prints.event)) this.records.add(unit, { ...record, fingerprint: prints.event });
  }
}
