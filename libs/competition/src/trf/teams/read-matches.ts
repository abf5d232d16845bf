import type { RoundEntry } from '../../crosstable';
import type { Findings } from '../findings';
import type { TrfBoard, TrfMatch, TrfTeam } from '../model';
import type { RoundCell } from '../round-cell';
import type { Meeting } from './read-meetings';

type Game = Exclude<RoundEntry, { type: 'bye' }>;
type Seats = readonly [string | null, string | null];

/** One team in one round. */
export interface Side {
  readonly team: TrfTeam;
  readonly meeting: Meeting;
  readonly cellOf: (player: string) => RoundCell | undefined;
}

function gameOf({ cellOf }: Side, player: string | null): Game | undefined {
  const entry = player === null ? undefined : cellOf(player)?.entry;
  return entry && entry.type !== 'bye' ? entry : undefined;
}

/** In the squad's order: those with an opponent, and those who scored against an empty board. */
export function participantsOf(side: Side): string[] {
  return side.team.squad.filter((player) => gameOf(side, player) ?? side.cellOf(player)?.text.trimEnd().endsWith('+'));
}

function orderOf(side: Side): readonly (string | null)[] {
  return side.meeting.lineUp?.players ?? participantsOf(side);
}

/** The leading side sits in its own order, and the others sit opposite their opponents. */
function seated(leading: Side, other: Side, boards: number): Seats[] {
  const order = orderOf(leading);
  const seats = Array.from({ length: Math.max(boards, order.length) }, (_, board): Seats => {
    const player = order[board] ?? null;
    return [player, gameOf(leading, player)?.opponent ?? null];
  });
  for (const [board, player] of orderOf(other).entries()) {
    if (player === null || gameOf(other, player)) continue;
    const free = seats.findIndex(([own, theirs], at) => own === null && theirs === null && at >= board);
    seats[other.meeting.lineUp ? board : free < 0 ? seats.length : free] = [
      other.meeting.lineUp ? (order[board] ?? null) : null,
      player,
    ];
  }
  return seats;
}

function boardOf([first, second]: readonly [Side, Side], players: Seats): Omit<TrfBoard, 'firstIsWhite'> {
  const [own, theirs] = [gameOf(first, players[0]), gameOf(second, players[1])];
  if (own && theirs)
    return {
      players,
      outcomes: own.outcome && theirs.outcome && [own.outcome, theirs.outcome],
      played: own.type === 'game',
    };
  const scored = (side: Side, player: string | null): 'win' | 'loss' =>
    player !== null && participantsOf(side).includes(player) ? 'win' : 'loss';
  return { players, outcomes: [scored(first, players[0]), scored(second, players[1])], played: false };
}

function checkLineUps(round: number, sides: readonly [Side, Side], seats: readonly Seats[], findings: Findings): void {
  for (const [seat, side] of sides.entries()) {
    const { lineUp } = side.meeting;
    const listed = lineUp?.players.filter((player) => player !== null) ?? [];
    const wrong =
      listed.find((player, at) => !side.team.squad.includes(player) || listed.indexOf(player) < at) ??
      lineUp?.players.find((player, board) => player !== null && seats[board]?.[seat] !== player) ??
      participantsOf(side).find((player) => !listed.includes(player) || !seats.some((each) => each[seat] === player));
    if (lineUp && wrong) findings.add('line-up-differs', lineUp.line, { round, team: side.team.id, player: wrong });
  }
}

/** Puts two teams' games of a round on their boards. `colours` is the white team's on each board. */
export function readMatch(round: number, [a, b]: readonly [Side, Side], colours: string, findings: Findings): TrfMatch {
  const weight = (side: Side): number => (side.meeting.lineUp ? Infinity : participantsOf(side).length);
  const sides = weight(b) > weight(a) ? ([b, a] as const) : ([a, b] as const);
  const [[leading, other], { forfeit, line }] = [sides, a.meeting];
  const seats = seated(leading, other, colours.length);
  const about = { round, team: a.team.id, opponent: b.team.id };
  checkLineUps(round, sides, seats, findings);
  if (seats.slice(colours.length).some((each) => each.some(Boolean)))
    findings.add('too-many-boards', line, { ...about, count: seats.length, boards: colours.length });

  const whiteOn = seats.map(([player]) => gameOf(leading, player)?.colour);
  const coloured = whiteOn.findIndex(Boolean);
  const leadsAsWhite = forfeit
    ? forfeit.white === leading.team.id
    : coloured < 0 || (whiteOn[coloured] === 'white') === (colours[coloured] === 'W');
  const [first, second] = leadsAsWhite ? sides : [other, leading];
  const boards = seats.slice(0, colours.length).map(([own, theirs], board): TrfBoard => ({
    ...boardOf([first, second], leadsAsWhite ? [own, theirs] : [theirs, own]),
    firstIsWhite: whiteOn[board] ? (whiteOn[board] === 'white') === leadsAsWhite : colours[board] === 'W',
  }));
  if (forfeit && boards.some(({ played }) => played)) findings.add('forfeited-match-played', forfeit.line, about);

  const inOrder = String(seats.flatMap(([, theirs]) => theirs ?? [])) === String(participantsOf(other));
  const unnumbered = !inOrder && !leading.meeting.lineUp;
  if (unnumbered) findings.omit('boards-unnumbered', line, String(round));
  return {
    round,
    teams: [first.team.id, second.team.id],
    boards,
    ...(forfeit && { forfeitedBy: forfeit.by }),
    ...(unnumbered && { unnumbered }),
  };
}
