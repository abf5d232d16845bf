import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { lastRoundWithEntry, type TrfTournament } from '@scorebook/competition';
import { nameKey, streamOf, tournament, traitsOf, type TournamentState } from '@scorebook/domain';
import { EventStore } from '@scorebook/event-store';
import { pairKey } from '@scorebook/records';
import { digestOf } from '@scorebook/server-kernel';
import { OWN_ID_TAG } from '@scorebook/server-play';
import { courseOf, seatedFixtures } from '@scorebook/tournament-files';
import { EventFinder, headcountOf, holdsOf, rowsOf, type Comparison, type EventRow } from '../events/event-finder';
import { commandsOfFiles } from '../events/file-commands';
import { eventNote } from '../events/notes';
import type { EventContext, EventPlan, FileEvent, FileGame, Problem } from '../source/source';
import { ImportedRecords } from '../stored/imported-records';
import { StoredGames } from '../stored/stored-games';
import { unansweredNotes, type AskedSource } from './read-source';
import { rehearse, TrfWriter, type TrfImport } from './trf-writer';

const OWN_ID = new RegExp(`^${OWN_ID_TAG} ([\\w-]{1,64})$`);

export interface TrfEvent {
  readonly name: string;
  readonly source: AskedSource;
  /** Every game in the file. */
  readonly games: readonly FileGame[];
  /** From a start number to the key of its `FilePerson`. */
  readonly keys: ReadonlyMap<string, string>;
  readonly findings: readonly Problem[];
  readonly today: string;
}

/** Stored fingerprints cannot be recomputed, so what is hashed must never change. */
function fingerprintsOf({ details, players, table }: TrfTournament): TrfImport['prints'] {
  const names = new Map(players.map(({ id, name }) => [id, nameKey(name)]));
  const results = table.players.map(({ rounds }) => rounds);
  const opponents = table.players.flatMap(({ id, rounds: [first] }) =>
    first && first.type !== 'bye' ? `${names.get(id)}/${names.get(first.opponent)}` : [],
  );
  return {
    fingerprint: digestOf(JSON.stringify([details.name, [...names.values()], results])),
    nameless: digestOf(JSON.stringify([details.startDate, results])),
    // What stays the same in the files of one event, from its first round to its last.
    event: digestOf(JSON.stringify([details.name, details.startDate, opponents.sort()])),
  };
}

/** Works out whether a TRF file is a new tournament, a later version of an imported one, or one that the club has. */
@Injectable()
export class TrfEvents {
  constructor(
    private readonly finder: EventFinder,
    private readonly records: ImportedRecords,
    private readonly store: EventStore,
    private readonly stored: StoredGames,
    private readonly writer: TrfWriter,
  ) {}

  eventOf(event: TrfEvent): FileEvent {
    return { plan: (context) => this.plan(event, context) };
  }

  private async plan(event: TrfEvent, context: EventContext): Promise<EventPlan> {
    const { name, source, games, keys, findings, today } = event;
    const rows = rowsOf(games, [...games.keys()], context);
    const prints = fingerprintsOf(source.trf);
    const { comparison, seen } = await this.find(event, prints, rows, context);
    const playerOf = comparison?.playerOf ?? ((key: string): string => context.idOf(key));
    const players = [...keys.values()].map(playerOf);
    const report = (status: EventPlan['report']['status'], notes: readonly Problem[]): EventPlan['report'] => ({
      status,
      id: comparison?.state.id ?? null,
      name,
      ...headcountOf(players),
      rounds: lastRoundWithEntry(source.trf),
      findings: [...notes, ...findings],
    });
    // Someone who is in two squads has a record for each.
    if (!source.trf.teams && new Set(players).size < players.length)
      return { takes: [...games.keys()], report: report('refused', [eventNote('same-player-twice', 1)]) };

    const isKept = ({ index }: EventRow): boolean =>
      comparison?.fixtures.get(index)?.results.some((result) => result.source !== 'withdrawal') ?? false;
    const people = [...keys.values()].filter((key) => playerOf(key) === context.idOf(key));
    const run: TrfImport = {
      id: comparison?.state.id ?? randomUUID(),
      name,
      source,
      prints,
      today,
      idOf: (startNumber) => playerOf(keys.get(String(startNumber)) ?? ''),
      named: new Set(people.map(playerOf)),
      rows: rows
        .filter((row) => !isKept(row))
        .map((row) => ({ ...row, seats: [playerOf(row.game.people[0]), playerOf(row.game.people[1])] })),
      kept: rows.filter(isKept).flatMap(({ index }) => comparison?.fixtures.get(index) ?? []),
      stored: comparison?.state ?? null,
      orderOf: (index) => context.orderOf(index),
    };
    const holds = holdsOf(comparison);
    const notes = comparison ? await this.revision(comparison, run, seen, source.open.length > 0) : [];
    if (!notes) {
      const beside = run.rows.filter(
        ({ index, game, status }) => game.result && status === 'added' && !holds?.has(index),
      );
      return {
        holds,
        report: report(
          'duplicate',
          beside.length > 0 ? [eventNote('games-beside-event', 1, { count: beside.length })] : [],
        ),
      };
    }
    const taken = comparison?.state.squads ? onBoards(rehearse(comparison.state, run).state, run.rows) : run.rows;
    const beside = run.rows.filter(({ game }) => game.result).length - taken.filter(({ game }) => game.result).length;
    const undated = run.rows.filter(({ game, stored }) => game.result && !game.playedOn && !stored?.playedOn).length;
    return {
      holds,
      people,
      takes: taken.map(({ index }) => index),
      report: report('added', [
        ...notes,
        ...(beside > 0 ? [eventNote('games-beside-event', 1, { count: beside })] : []),
        ...unansweredNotes(source.open),
        ...(undated > 0 ? [eventNote('rounds-undated', 1, { count: undated })] : []),
      ]),
      write: (commit) => commit((unit) => this.writer.write(unit, run)),
    };
  }

  /** `seen` says that these very results were imported before. */
  private async find(
    { name, source: { trf }, keys }: TrfEvent,
    prints: TrfImport['prints'],
    rows: readonly EventRow[],
    context: EventContext,
  ): Promise<{ comparison: Comparison | null; seen: boolean }> {
    // The first release read fewer spellings of a date.
    const former = fingerprintsOf({ ...trf, details: { ...trf.details, startDate: undefined } });
    const known = await this.records.matchesOf([...Object.values(prints), former.nameless]);
    const ownId = trf.remarks?.map((remark) => OWN_ID.exec(remark)?.[1]).find(Boolean);
    const printed = await this.finder.existing(
      known.get(prints.fingerprint) ?? known.get(prints.nameless) ?? known.get(former.nameless),
    );
    // An event that comes round each year may have the same name, players and results, but not the same dates.
    const dated = rows.every(({ playedOn }) => playedOn) && !known.has(prints.event) && known.has(prints.fingerprint);
    const seen = dated && rows.length > 0 && rows.every(({ stored }) => !stored) ? null : printed;
    const exact = seen ?? (await this.finder.existing(ownId));
    const state =
      exact ??
      (await this.finder.byGames(name, rows))[0] ??
      (rows.length > 0 ? await this.finder.existing(known.get(prints.event)) : null);
    if (!state) return { comparison: null, seen: false };
    // In the very same tournament, start numbers identify the players even if every name has changed.
    const inOrder = !trf.teams && exact?.players.length === trf.table.players.length ? trf.table.players : [];
    const inFile = new Set([...keys.values()].map((key) => context.idOf(key)));
    const given = inOrder.flatMap(({ id }, index) => {
      const player = state.players[index] ?? '';
      return inFile.has(player) ? [] : [[keys.get(id) ?? '', player] as const];
    });
    return { comparison: await this.finder.compare(state, rows, context, new Map(given)), seen: seen !== null };
  }

  /** The notes for the report if the file revises the stored tournament, and null if it leaves it unchanged. */
  private async revision(
    { state, fixtures }: Comparison,
    run: TrfImport,
    seen: boolean,
    asks: boolean,
  ): Promise<Problem[] | null> {
    const events = await this.store.readStream(streamOf(tournament, state.id));
    const fromFiles = commandsOfFiles(events);
    if (fromFiles.size === 0 || traitsOf(state).fromFile || state.kind !== run.source.notes.rules.kind) return null;
    if (!state.squads !== !run.source.trf.teams) return null;
    if (!state.squads && run.source.notes.round < state.published) return null;

    const after = rehearse(state, run).state;
    const added = run.rows.filter(({ index, game }) => (game.result ? true : !seen && !fixtures.has(index)));
    // A file with no new result can still bring a withdrawal. It is applied only if nobody has changed the tournament
    // since its import.
    const asImported = fromFiles.has(events.at(-1)?.command ?? '');
    if (added.length === 0 && (asks || !asImported)) return null;
    if (courseOf(after) === courseOf(state)) return null;

    const staying = new Set(after.fixtures.map(({ match }) => match));
    const going = seatedFixtures(state).filter(({ match }) => !staying.has(match));
    const played = going.filter(({ results }) => results.some(({ source }) => source !== 'withdrawal'));
    const lost = played.filter(({ section }) => section === 'main').length;
    if (lost > 0 && (added.length === 0 || countOfResults(after) < countOfResults(state))) return null;
    if (played.some(({ results }) => results.some(({ source }) => source !== 'file'))) return null;
    const records = await this.stored.records(going.map(({ match }) => match));
    if (records.some(({ state: { begun } }) => begun)) return null;
    return [
      eventNote('replaces-earlier-import', 1),
      ...(lost > 0 ? [eventNote('drops-earlier-games', 1, { count: lost })] : []),
    ];
  }
}

/** A later team file replaces no board that has a result, so some of its games may find none. */
function onBoards(state: TournamentState, rows: TrfImport['rows']): TrfImport['rows'] {
  const boards = new Set(seatedFixtures(state).map(({ round, seated }) => `${round} ${pairKey({ players: seated })}`));
  return rows.filter(({ round, seats }) => boards.has(`${round} ${pairKey({ players: seats })}`));
}

function countOfResults({ fixtures }: TournamentState): number {
  return fixtures.filter(({ results }) => results.length > 0).length;
}
