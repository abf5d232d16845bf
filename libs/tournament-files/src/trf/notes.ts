import type { TrfTournament } from '@scorebook/competition';
import type { FixtureResult, TournamentRequest } from '@scorebook/domain';
import { trfFormats } from '@scorebook/formats';

/** A start number. */
type Player = number;

export interface NotedResult {
  readonly players: readonly [first: Player, second: Player];
  readonly type: FixtureResult['type'];
  readonly winner: Player | null;
  /** Who went through from a drawn game of a play-off. */
  readonly advances?: Player;
}

/** What Scorebook's own files say in comments, because the format has no record for it. */
export interface TrfNotes {
  /** The last that was published. */
  readonly round: number;
  readonly rules: Omit<TournamentRequest, 'players'>;
  /** Of one that ended sooner, whose records give the rounds that were played. */
  readonly planned?: number;
  /** The arbiter finished it early. */
  readonly closed?: boolean;
  readonly absent: readonly Player[];
  readonly withdrawn: readonly Player[];
  readonly disqualified: readonly Player[];
  /** Those of a round robin whose games have left the standings. */
  readonly annulled: readonly Player[];
  /** Late entrants, with the number of rounds for which they get a half-point bye. */
  readonly credited: readonly (readonly [player: Player, rounds: number])[];
  /** Zero-point byes that were asked for, which in the columns look like any other missed round. */
  readonly excused: readonly (readonly [round: number, player: Player])[];
  readonly adjourned: readonly (readonly [round: number, player: Player])[];
  /** In the game's own units, the player's first. */
  readonly scores: readonly (readonly [round: number, player: Player, own: number, other: number])[];
  /** What the standings go by, where the columns have a correction for the rating report alone. */
  readonly counted: readonly (NotedResult & { readonly round: number })[];
  readonly playOffEntrants: readonly Player[];
  readonly playOff: readonly NotedResult[];
  readonly lot: readonly Player[];
  /** Of a team event, in which every number of these notes is a team's. */
  readonly teams?: {
    /** Of the team that is named first, which a file does not tell from the white one. */
    readonly colours: string;
    /** Matches that wait for their line-ups. */
    readonly unset: readonly (readonly [round: number, first: Player, second: Player])[];
    /** Matches that were lost by default before the line-ups, and whose players the file names only to score them. */
    readonly unfielded: readonly (readonly [round: number, team: Player])[];
    /** Board 0 is the whole match. */
    readonly awards: readonly (readonly [round: number, team: Player, board: number, losers: readonly Player[]])[];
    /** In tenths. */
    readonly penalties: readonly (readonly [team: Player, matchPoints: number, gamePoints: number])[];
  };
}

/** The key of a note that the file's own records contradict, as after an edit by hand or by another program. */
export function misfitIn(notes: TrfNotes, { table }: TrfTournament): keyof TrfNotes | undefined {
  const rounds = new Map(table.players.map(({ id, rounds }) => [Number(id), rounds]));
  const held = table.players[0]?.rounds.length ?? 0;
  const distinct = (players: readonly Player[]): boolean =>
    players.every((player) => rounds.has(player)) && new Set(players).size === players.length;
  const opponentOf = (round: number, player: Player): Player | undefined => {
    const entry = rounds.get(player)?.[round - 1];
    return entry && entry.type !== 'bye' ? Number(entry.opponent) : undefined;
  };
  const isSound = ({ players, type, winner, advances }: NotedResult): boolean =>
    distinct(players) &&
    [winner, advances].every((player) => !player || players.includes(player)) &&
    (type === 'played' || (winner === null) === (type === 'double-forfeit'));
  const roundRobin = table.system === 'round-robin';
  const fits: Record<keyof TrfNotes, boolean> = {
    // A round robin's last rounds are blank where all of their games were cancelled.
    round:
      notes.round === held ||
      notes.teams?.unset.some(([round]) => round === notes.round) ||
      (roundRobin && notes.round > held && notes.round <= table.plannedRounds),
    rules: trfFormats(table.system).some(({ id }) => id === notes.rules.format),
    planned: (notes.planned ?? held) >= held,
    closed: true,
    absent: distinct(notes.absent),
    withdrawn: distinct(notes.withdrawn),
    disqualified: distinct(notes.disqualified),
    annulled: distinct(notes.annulled),
    credited: distinct(notes.credited.map(([player]) => player)) && notes.credited.length <= rounds.size - 2,
    excused: notes.excused.every(([, player]) => rounds.has(player)),
    adjourned: notes.adjourned.every(([round, player]) => opponentOf(round, player)),
    scores: notes.scores.every(([round, player]) => opponentOf(round, player)),
    counted: notes.counted.every(
      (each) => isSound(each) && opponentOf(each.round, each.players[0]) === each.players[1],
    ),
    playOffEntrants: distinct(notes.playOffEntrants) && notes.playOffEntrants.length !== 1,
    playOff: notes.playOff.every(isSound),
    lot: distinct(notes.lot),
    teams:
      !notes.teams ||
      (notes.teams.colours.length === table.teams?.boards &&
        notes.teams.unset.every(
          ([round, ...teams]) => distinct(teams) && teams.every((team) => !opponentOf(round, team)),
        ) &&
        notes.teams.awards.every(
          ([round, team, board, losers]) =>
            board <= (table.teams?.boards ?? 0) &&
            losers.every((loser) => [team, opponentOf(round, team)].includes(loser)),
        ) &&
        notes.teams.penalties.every(([team]) => rounds.has(team))),
  };
  return (Object.keys(fits) as (keyof TrfNotes)[]).find((key) => !fits[key]);
}
