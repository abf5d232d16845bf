import type { Crosstable, Entrant, TrfSchedule, TrfTournament } from '@scorebook/competition';
import {
  annulledPlayers,
  countedResult,
  crosstableOf,
  eliminatedPlayers,
  entryOf,
  formatOf,
  playersOf,
  playOffEntrants,
  stageView,
  traitsOf,
  type FixtureResult,
  type FixtureState,
  type TournamentState,
} from '@scorebook/domain';
import { pairingRulesOf, type EntryStatus } from '@scorebook/formats-core';
import type { NotedResult, TrfNotes } from './notes';
import { scheduleFitting } from './schedule';

/** For a round that was not paired by the rules alone, which a checker would otherwise report as wrong. */
export function amendedRemark(round: number | string): string {
  return `Round ${round} was amended by the arbiter.`;
}

function remarksOn(state: TournamentState): string[] {
  const [{ rounds, published }, remark] = [state, formatOf(state).trf?.remark];
  const amended = Object.entries(rounds).filter(([round, { manual }]) => manual && Number(round) <= published);
  return [...amended.map(([round]) => amendedRemark(round)), ...(remark ? [remark] : [])];
}

/** Whoever has left misses every later round, which is how the format says it. A no-show misses the next. */
function comingByes(state: TournamentState): TrfTournament['comingByes'] {
  if (state.status === 'finished') return [];
  const next = state.published + 1;
  const coming = Array.from({ length: state.rules.rounds - state.published }, (_, index) => next + index);
  const [out, { openEnded }] = [eliminatedPlayers(state), traitsOf(state)];
  return state.players.flatMap((player) => {
    const { status = 'active', byes = {} } = entryOf(state, player) ?? {};
    // Where the number of rounds is only a limit, most of them will never be played.
    const left = !openEnded && (status === 'withdrawn' || status === 'disqualified');
    const misses = (round: number): boolean => left || (round === next && (status !== 'active' || out.has(player)));
    return coming.flatMap((round) => {
      const bye = byes[round] ?? (misses(round) ? 'zero' : null);
      return bye ? { player, round, bye } : [];
    });
  });
}

function scheduleOf(state: TournamentState): TrfSchedule | undefined {
  const [{ players, fixtures, rules }, { trf }] = [state, formatOf(state)];
  if (trf?.system !== 'round-robin') return trf?.remark ? 'custom' : undefined;
  const games = fixtures.filter(({ section }) => section === 'main');
  return scheduleFitting(players, games, rules.cycles === 1 ? [undefined] : ['fide-double', 'berger-double']);
}

/** Those that the format has no record for. The tables are the hall's own, and stay behind. */
function rulesOf(state: TournamentState): TrfNotes['rules'] {
  const { kind, variant, format, lengths, options, clock, draw, rules } = state;
  const { tiebreaks, tieRule, drawRule, corrections, primaryScore } = rules;
  const values = new Map(Object.entries(rules));
  return {
    ...{
      kind,
      variant,
      options,
      clock,
      lengths,
      format,
      draw,
      tiebreaks,
      tieRule,
      drawRule,
      corrections,
      primaryScore,
    },
    ...Object.fromEntries(formatOf(state).trf?.notedRules.map((name) => [name, values.get(name)]) ?? []),
  };
}

function endedEarly(state: TournamentState): boolean {
  return state.status === 'finished' && (state.closed || traitsOf(state).openEnded);
}

function notesOf(state: TournamentState, forRating: boolean): TrfNotes {
  const numbers = new Map<string | null, number>(state.players.map((player, index) => [player, index + 1]));
  const numberOf = (player: string | null): number => numbers.get(player) ?? 0;
  const entries = state.players.flatMap((player) => {
    const entry = entryOf(state, player);
    return entry ? { ...entry, number: numberOf(player) } : [];
  });
  const having = (wanted: EntryStatus): number[] =>
    entries.filter(({ status }) => status === wanted).map(({ number }) => number);
  const noted = (fixture: FixtureState, { type, winner, advances, reversed }: FixtureResult): NotedResult => {
    const [first, second] = playersOf(state, fixture);
    return {
      players: reversed ? [numberOf(second), numberOf(first)] : [numberOf(first), numberOf(second)],
      type,
      winner: winner === null ? null : numberOf(winner),
      advances: advances === undefined ? undefined : numberOf(advances),
    };
  };
  const games = state.fixtures
    .filter(({ section }) => section === 'main')
    .map((fixture) => ({ fixture, first: numberOf(playersOf(state, fixture)[0]), result: countedResult(fixture) }));
  const annulled = annulledPlayers(state);
  const scoresMatter = state.rules.tiebreaks.includes('PD') || state.lengths.some((length) => length > 1);

  return {
    round: state.published,
    rules: rulesOf(state),
    planned: endedEarly(state) ? state.rules.rounds : undefined,
    closed: state.closed || undefined,
    absent: having('absent'),
    withdrawn: having('withdrawn'),
    disqualified: having('disqualified'),
    annulled: [...annulled].map(numberOf),
    credited: entries.flatMap(({ number, credits }) => (credits > 0 ? [[number, credits] as const] : [])),
    excused: entries.flatMap(({ number, byes }) =>
      Object.entries(byes).flatMap(([round, bye]) => (bye === 'zero' ? [[Number(round), number] as const] : [])),
    ),
    adjourned: games.flatMap(({ fixture, first }) => (fixture.adjourned ? [[fixture.round, first] as const] : [])),
    scores: games.flatMap(({ fixture, first, result }) =>
      scoresMatter &&
      result?.score &&
      (forRating || !playersOf(state, fixture).some((player) => annulled.has(player ?? '')))
        ? [[fixture.round, first, ...result.score] as const]
        : [],
    ),
    counted: games.flatMap(({ fixture, result }) =>
      forRating && result && result !== fixture.results.at(-1)
        ? { round: fixture.round, ...noted(fixture, result) }
        : [],
    ),
    playOffEntrants: playOffEntrants(state.fixtures).map(numberOf),
    playOff: state.fixtures.flatMap((fixture) => {
      const result = fixture.section === 'play-off' && countedResult(fixture);
      return result ? noted(fixture, result) : [];
    }),
    lot: state.lotOrder?.map(numberOf) ?? [],
  };
}

export interface TrfScope {
  readonly forRating: boolean;
  /** The matches that are not rated. A tournament does not know of them all, since a score sheet may come later. */
  readonly unrated?: ReadonlySet<string | null>;
}

function markUnrated({ fixtures }: TournamentState, { players }: Crosstable, unrated: TrfScope['unrated']): Entrant[] {
  const games = fixtures.filter(({ section, match }) => section === 'main' && unrated?.has(match));
  const marked = new Set(games.flatMap(({ round, seated }) => seated?.map((player) => `${round} ${player}`) ?? []));
  return players.map((player) => ({
    ...player,
    rounds: player.rounds.map((entry, index) =>
      entry?.type === 'game' && marked.has(`${index + 1} ${player.id}`) ? { ...entry, unrated: true } : entry,
    ),
  }));
}

/** A player whose games have left the standings keeps a blank line, so that no start number changes. */
function tableOf(state: TournamentState, { forRating, unrated }: TrfScope): Crosstable {
  const table = crosstableOf(state, { forRating });
  const rows = new Map(markUnrated(state, table, unrated).map((row) => [row.id, row]));
  const blank = Array<null>(state.published).fill(null);
  return {
    ...table,
    players: state.players.map(
      (id) => rows.get(id) ?? { id, rating: entryOf(state, id)?.rating ?? null, rounds: blank },
    ),
    plannedRounds: endedEarly(state) ? state.published : table.plannedRounds,
  };
}

/** All of a file but the names and details, for a tournament with the trait `trf`. */
export function trfOf(
  state: TournamentState,
  scope: TrfScope,
): Omit<TrfTournament, 'details' | 'players'> & { readonly remarks: readonly string[] } {
  const stage = stageView(state);
  const { initialColour, forbidden, acceleration } = formatOf(state).nextPairing?.(stage) ?? pairingRulesOf(stage);
  return {
    initialColour,
    forbidden,
    acceleration,
    schedule: scheduleOf(state),
    table: tableOf(state, scope),
    comingByes: comingByes(state),
    tiebreaks: state.rules.tiebreaks,
    remarks: remarksOn(state),
    notes: { ...notesOf(state, scope.forRating) },
  };
}
