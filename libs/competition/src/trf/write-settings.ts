import type { Crosstable, Scoring } from '../crosstable';
import type { PlayersInRounds } from '../pairing/model';
import { parseTiebreak, tiebreaksFor } from '../standings/codes';
import { MOST_ROUNDS } from './limits';
import type { TrfTournament } from './model';
import { OWN_TIEBREAK } from './read-details';
import { BYE_CODES } from './round-cell';
import { grouped, perPlayer, type VirtualPoints } from './virtual-points';
import { column, pointsColumn } from './write-text';
import { typeOf } from './write-type';

/** The start numbers of the players in the table. */
export type StartNumbers = ReadonlyMap<string, number>;

type Absence = TrfTournament['comingByes'][number];

function numbersOf(players: readonly string[], numbers: StartNumbers): number[] {
  return players.flatMap((player) => numbers.get(player) ?? []);
}

function playerList(players: readonly number[]): string {
  return players.map((number) => column(number, 5)).join('');
}

function isUsual({ win, draw, loss, pairingBye }: Scoring): boolean {
  return win === 1 && draw === 0.5 && loss === 0 && pairingBye === 1;
}

function virtualPointsOf({ acceleration, table }: TrfTournament, numbers: StartNumbers): VirtualPoints {
  return perPlayer(acceleration, [...numbers.keys()], MOST_ROUNDS[table.system]);
}

function forbiddenLine({ players, firstRound, lastRound }: PlayersInRounds, numbers: StartNumbers): string {
  return `260${column(firstRound, 4)}${column(Math.min(lastRound, 999), 4)}${playerList(numbersOf(players, numbers))}`;
}

function tiebreakLines({ tiebreaks, teams }: TrfTournament): string[] {
  const codes = tiebreaks
    .flatMap((code) => parseTiebreak(code, tiebreaksFor(teams)) ?? [])
    .map((code) => (/^(SOL|PD)/.test(code) ? OWN_TIEBREAK + code : code.replace('-', '/')));
  return codes.length > 0 ? [`202 ${codes.join(',')}`] : [];
}

/** JaVaFo reads XXS and bbpPairings the BB records, so both are written. */
function extendedScoring({ win, draw, loss, pairingBye }: Scoring): string[] {
  const keys = {
    WW: win,
    BW: win,
    WD: draw,
    BD: draw,
    WL: loss,
    BL: loss,
    FW: win,
    FL: 0,
    FPB: win,
    HPB: draw,
    ZPB: 0,
    PAB: pairingBye,
  };
  const records = { BBW: win, BBD: draw, BBL: loss, BBU: pairingBye };
  return [
    ['XXS', ...Object.entries(keys).map(([key, points]) => `${key}=${points.toFixed(1)}`)].join(' '),
    ...Object.entries(records).map(([code, points]) => `${code} ${pointsColumn(points)}`),
  ];
}

/**
 * TRF-16 has coming absences in the columns of their rounds. Checkers want the points column to include them, and pairing
 * programs allow that for the next round alone.
 */
export function fitsColumns({ round, bye }: Absence, { players }: Crosstable): boolean {
  return bye === 'zero' || round === (players[0]?.rounds.length ?? 0) + 1;
}

/** Tie-breaks, later byes with points, and pairs that are forbidden in some rounds only have no XX record and keep their newer ones. */
export function settingsOfTrf16(tournament: TrfTournament, numbers: StartNumbers): string[] {
  const { table, initialColour, forbidden } = tournament;
  const accelerated = [...virtualPointsOf(tournament, numbers)].filter(([, rounds]) => rounds.length > 0);
  return [
    `XXR ${table.plannedRounds}`,
    `XXC ${initialColour}1`,
    ...(isUsual(table.scoring) ? [] : extendedScoring(table.scoring)),
    ...accelerated.map(([player, rounds]) =>
      [
        `XXA${playerList(numbersOf([player], numbers))}`,
        ...Array.from(rounds, (points) => pointsColumn(points ?? 0)),
      ].join(' '),
    ),
    ...forbidden.map((group) =>
      group.firstRound === 1 && group.lastRound >= table.plannedRounds
        ? ['XXP', ...numbersOf(group.players, numbers)].join(' ')
        : forbiddenLine(group, numbers),
    ),
    ...tiebreakLines(tournament),
    ...absenceLines(
      tournament.comingByes.filter((each) => !fitsColumns(each, table)),
      numbers,
    ),
  ];
}

/** First and last of each run of consecutive numbers. */
function ranges(ascending: readonly number[]): number[][] {
  const firsts = ascending.filter((number, at) => ascending[at - 1] !== number - 1);
  const lasts = ascending.filter((number, at) => ascending[at + 1] !== number + 1);
  return firsts.map((first, at) => [first, lasts[at] ?? first]);
}

/** The format allows one line for each kind of bye in a round. */
function absenceLines(comingByes: readonly Absence[], numbers: StartNumbers): string[] {
  const lines = new Map<string, string>();
  for (const { player, round, bye } of comingByes.toSorted((first, second) => first.round - second.round)) {
    const start = `240 ${BYE_CODES[bye]}${column(round, 4)}`;
    lines.set(start, (lines.get(start) ?? start) + playerList(numbersOf([player], numbers)));
  }
  return [...lines.values()];
}

export function settingsOfTrf2026(tournament: TrfTournament, numbers: StartNumbers): string[] {
  const { table, initialColour, forbidden } = tournament;
  const { win, draw, loss, pairingBye } = table.scoring;
  const scoring = Object.entries({ W: win, D: draw, L: loss, A: 0, P: pairingBye });
  return [
    `142 ${table.plannedRounds}`,
    `152 ${initialColour === 'white' ? 'W' : 'B'}`,
    ...(isUsual(table.scoring)
      ? []
      : [`162  ${scoring.map(([key, points]) => key + pointsColumn(points)).join('    ')}`]),
    '182 Scorebook',
    `192 ${typeOf(tournament)[1]}`,
    ...tiebreakLines(tournament),
    ...absenceLines(tournament.comingByes, numbers),
    ...grouped(virtualPointsOf(tournament, numbers)).flatMap(({ players, firstRound, lastRound, points }) =>
      ranges(numbersOf(players, numbers)).map(
        (range) =>
          `250${column(pointsColumn(points), 10)}${column(firstRound, 4)}${column(lastRound, 4)}${playerList(range)}`,
      ),
    ),
    ...forbidden.map((group) => forbiddenLine(group, numbers)),
  ];
}
