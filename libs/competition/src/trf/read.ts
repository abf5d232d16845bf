import type { DateOrder } from '@scorebook/calendar';
import type { Crosstable, RoundEntry, Scoring } from '../crosstable';
import { bakuAcceleration } from '../pairing';
import { checkGames } from './check-games';
import { Findings } from './findings';
import { MOST_PLAYERS, MOST_ROUNDS } from './limits';
import type { TrfReading, TrfTournament } from './model';
import { readNotes } from './notes';
import { withOwnRatings } from './own-ratings';
import { readPlayerRecords, type PlayerRecord } from './player-record';
import { reconcilePoints } from './points-column';
import { readAcceleration } from './read-acceleration';
import { readDates, readDetails, readRemarks, readTiebreaks } from './read-details';
import { readAbsences, readForbidden, type Field } from './read-player-lists';
import { readScoring } from './read-scoring';
import { ranksByLine, readInitialColour, readPlannedRounds, readSchedule, readSystem } from './read-system';
import { readRecords, valueOf, type Records } from './records';
import { wasPaired } from './round-cell';
import { isTeamEvent, readTeams } from './teams/read-teams';

type Rounds = readonly (RoundEntry | null)[];

/** Reads TRF-16, with its XX and BB extensions, and TRF-2026. Whatever is wrong with the text comes back as findings. */
export function readTrf(text: string, dateOrder?: DateOrder): TrfReading {
  const findings = new Findings();
  const records = readRecords(text, findings);
  if (!records) return { tournament: null, statesRounds: false, findings: findings.list() };
  const system = readSystem(records, findings);
  const players = readPlayers(records, MOST_ROUNDS[system], findings);
  const paired = Math.max(0, ...players.map(({ cells }) => cells.findLastIndex(({ entry }) => wasPaired(entry)) + 1));
  const planned = readPlannedRounds(records, { system, paired }, findings);
  const dates = readDates(records, dateOrder);
  const tournament = findings.hasErrors
    ? null
    : {
        details: readDetails(records, findings, dates),
        ...assemble(records, players, { system, paired, planned }, findings),
      };
  return {
    tournament: findings.hasErrors ? null : tournament,
    statesRounds: planned !== undefined,
    dates: dates.reading,
    findings: findings.list(),
  };
}

/** The last round for which anything is entered, which may be a coming round that has only absences. */
export function lastRoundWithEntry({ table, comingByes }: TrfTournament): number {
  return comingByes.reduce((last, { round }) => Math.max(last, round), table.players[0]?.rounds.length ?? 0);
}

/** In order of pairing numbers. */
function readPlayers(records: Records, mostRounds: number, findings: Findings): PlayerRecord[] {
  const lines = records('001');
  const excess = lines[MOST_PLAYERS];
  if (lines.length === 0) findings.add('no-players', 1);
  if (excess) findings.add('too-many-players', excess.line, { count: lines.length, limit: MOST_PLAYERS });
  if (findings.hasErrors) return [];

  const [announced] = records('062');
  const stated = Number.parseInt(valueOf(announced), 10);
  if (announced && stated > lines.length) findings.add('player-count', announced.line, { stated, count: lines.length });

  const players = withOwnRatings(readPlayerRecords(lines, mostRounds, findings), records, findings);
  // A record that could not be read would make each of its games look wrong as well.
  if (!findings.hasErrors) checkGames(players, findings);
  return ranksByLine(records) ? players : players.sort((first, second) => +first.player.id - +second.player.id);
}

/** Each player's entries for all rounds, paired or not. An absence from another record fills only a blank. */
function entriesOf(
  records: Records,
  players: readonly PlayerRecord[],
  { field, scoring }: { field: Field; scoring: Scoring },
  findings: Findings,
): Rounds[] {
  const { paired } = field;
  const entered = new Map(players.map(({ player, cells }) => [player.id, cells.map(({ entry }) => entry)]));
  for (const { player, round, bye } of readAbsences(records, field, findings)) {
    const rounds = entered.get(player);
    if (rounds) rounds[round - 1] ??= { type: 'bye', bye };
  }
  const lastPaired = players.map(({ cells }) => cells[paired - 1]?.entry);
  const inPlay = lastPaired.some((entry) => entry?.type === 'game' && entry.outcome === null);
  return players.map((record) => {
    const given = entered.get(record.player.id) ?? [];
    const rounds = Array.from({ length: Math.max(paired, given.length) }, (_, index) => given[index] ?? null);
    return reconcilePoints(record, rounds, { scoring, paired, inPlay }, findings);
  });
}

function tableOf(players: readonly PlayerRecord[], entries: readonly Rounds[], paired: number): Crosstable['players'] {
  return players.map(({ player, rating }, at) => ({
    id: player.id,
    rating,
    rounds: Array.from({ length: paired }, (_, round) => entries[at]?.[round] ?? null),
  }));
}

function assemble(
  records: Records,
  players: readonly PlayerRecord[],
  { system, paired, planned }: { system: Crosstable['system']; paired: number; planned: number | undefined },
  findings: Findings,
): Omit<TrfTournament, 'details'> {
  const ids = players.map(({ player }) => player.id);
  const mostRounds = MOST_ROUNDS[system];
  const field: Field = { ids: new Set(ids), paired, lastRound: planned ?? mostRounds, mostRounds };
  const terms = { system, scoring: readScoring(records, findings), plannedRounds: planned ?? paired };
  const remarks = readRemarks(records);
  const notes = readNotes(records, findings);
  const schedule = readSchedule(records, system);
  const common = {
    players: players.map(({ player }) => player),
    ...(remarks.length > 0 && { remarks }),
    ...(notes && { notes }),
    ...(schedule && { schedule }),
  };
  if (isTeamEvent(records, players, paired)) {
    const written = players.map(({ cells }) => cells.map(({ entry }) => entry));
    const games = { ...terms, players: tableOf(players, written, paired) };
    return { ...common, table: games, ...readTeams(records, { players, games, field }, findings) };
  }

  const own = withoutTeamRecords(records, findings);
  const entries = entriesOf(own, players, { field, scoring: terms.scoring }, findings);
  const table: Crosstable = { ...terms, players: tableOf(players, entries, paired) };
  const comingByes = ids.flatMap((player, at) =>
    (entries[at] ?? []).flatMap((entry, index) =>
      index >= paired && entry?.type === 'bye' && entry.bye !== 'pairing'
        ? [{ player, round: index + 1, bye: entry.bye }]
        : [],
    ),
  );
  const baku = /^(?!.*TEAM).*BAKU/i.test(valueOf(records('192')[0]));
  const impliedAcceleration = baku ? bakuAcceleration(ids, table.plannedRounds, terms.scoring) : [];
  return {
    ...common,
    table,
    comingByes,
    tiebreaks: readTiebreaks(records, findings),
    initialColour: readInitialColour(records, table, findings),
    acceleration: readAcceleration(own, field, findings) ?? impliedAcceleration,
    forbidden: readForbidden(own, field, findings),
  };
}

/** For a file that is read as an individual event. If it calls itself a team event, its lists of numbers are of teams. */
function withoutTeamRecords(records: Records, findings: Findings): Records {
  const byTeams = /team/i.test(valueOf(records('192')[0])) ? ['240', '250', '260'] : [];
  const omitted = records('013', '300', '320', '330', '352', '362', '801', '802', ...byTeams);
  for (const { line, code } of omitted.toSorted((a, b) => a.line - b.line)) findings.omit('team-records', line, code);
  return (...codes) => records(...codes.filter((code) => !byTeams.includes(code)));
}
