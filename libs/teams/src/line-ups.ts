import type { PlannedFixture, Source } from '@scorebook/competition';
import {
  defaultOf,
  findFixture,
  holds,
  personsIn,
  settle,
  unlessLaterBegun,
  type Actor,
  type Boards,
  type FixtureState,
  type LineUp,
  type Noted,
  type TeamMatch,
  type TournamentDecision,
  type TournamentEvent,
  type TournamentState,
} from '@scorebook/domain';
import { ok, otherSeat, SEATS, type BySeat, type Refused, type Result, type Seat } from '@scorebook/games-core';
import { hashText } from '@scorebook/ledger';
import { refuse } from './refusals';

export type TeamFixture = Omit<FixtureState, 'seated'> & { readonly seated: BySeat<string>; readonly team: TeamMatch };

/** One team in one match. */
export interface Side {
  readonly fixture: TeamFixture;
  readonly seat: Seat;
}

/** The salt keeps anyone from trying a squad's few line-ups against the hash. */
export interface SealedLineUp {
  readonly players: LineUp;
  readonly salt: string;
}

export function commitmentTo({ players, salt }: SealedLineUp): string {
  return hashText(JSON.stringify([salt, players]));
}

export function teamFixture(state: TournamentState, id: string): Result<TeamFixture> {
  const fixture = findFixture(state, id);
  const [first, second] = fixture?.seated ?? [];
  return fixture?.team && first && second
    ? ok({ ...fixture, team: fixture.team, seated: [first, second] })
    : refuse('not-a-team-match');
}

export function sideIn(state: TournamentState, id: string, team: string): Result<Side> {
  const fixture = teamFixture(state, id);
  if (!fixture.ok) return fixture;
  const seat = SEATS.find((each) => fixture.value.seated[each] === team);
  return seat === undefined ? refuse('team-not-in-match') : ok({ fixture: fixture.value, seat });
}

function isCaptain(state: TournamentState, { fixture, seat }: Side, actor: Actor): boolean {
  return state.squads?.[fixture.seated[seat]]?.captain === actor.id;
}

function isOpponent(state: TournamentState, side: Side, actor: Actor): boolean {
  return (
    !isCaptain(state, side, actor) && personsIn(state, [side.fixture.seated[otherSeat(side.seat)]]).includes(actor.id)
  );
}

/** A sealed line-up is for its captain, and for arbiters who do not belong to the other team. */
export function mayReadLineUp(state: TournamentState, side: Side, actor: Actor): boolean {
  return isCaptain(state, side, actor) || (holds(actor, 'arbiter') && !isOpponent(state, side, actor));
}

/** An arbiter of the home team has to type in the visitors' line-up, which is fair once their own cannot change. */
function rightFault(state: TournamentState, side: Side, actor: Actor): Refused | null {
  if (mayReadLineUp(state, side, actor)) return null;
  if (!holds(actor, 'arbiter')) return refuse('not-the-captain');
  const { sealed } = side.fixture.team;
  return sealed[otherSeat(side.seat)] && !sealed[side.seat] ? null : refuse('line-up-of-opponents');
}

function lineUpFault(
  state: TournamentState,
  { fixture, seat }: Side,
  players: LineUp,
  others: LineUp = [],
): Refused | null {
  const [boards, squad] = [state.rules.teams?.colours.length ?? 0, state.squads?.[fixture.seated[seat]]?.players];
  if (defaultOf(fixture)) return refuse('match-awarded');
  if (players.length !== boards) return refuse('line-up-length', { given: players.length, boards });
  for (const [index, player] of players.entries()) {
    if (player === null) continue;
    const [board, earlier] = [index + 1, players.indexOf(player) + 1];
    if (!squad?.includes(player)) return refuse('not-in-squad', { board });
    if (earlier < board) return refuse('twice-in-line-up', { board, earlier });
    if (others.includes(player)) return refuse('on-both-sides', { board });
  }
  return null;
}

function withSeat<Value>(seat: Seat, own: Value, other: Value): BySeat<Value> {
  return seat === 0 ? [own, other] : [other, own];
}

/** White first. */
export function playersOn(
  { lineUps, colours }: Pick<Boards, 'lineUps' | 'colours'>,
  index: number,
): BySeat<string | null> {
  return withSeat(colours[index] === 'B' ? 1 : 0, lineUps[0][index] ?? null, lineUps[1][index] ?? null);
}

/** Gives a match its boards, for `settle` to open. A board whose players stay the same stays as it is. */
export function setBoards(
  decision: TournamentDecision,
  { id, round, revision, team }: TeamFixture,
  boards: Omit<Boards, 'fixtures'> & Noted & { readonly salts?: BySeat<string> },
): void {
  const added: PlannedFixture[] = [];
  const fixtures = Array.from(boards.colours, (_, index) => {
    const players = playersOn(boards, index);
    const earlier = findFixture(decision.state, team.boards?.fixtures[index] ?? '');
    if (earlier && team.boards && String(playersOn(team.boards, index)) === String(players)) return earlier.id;
    if (earlier) decision.remove(earlier);
    const source = (seat: Seat): Source => (players[seat] === null ? null : { player: players[seat] });
    // A new id, so that a result meant for an earlier board cannot land on this one.
    const own = `${id}g${index + 1}${revision > 1 ? `v${revision}` : ''}`;
    added.push({ id: own, section: 'board', within: id, round, board: index + 1, sources: [source(0), source(1)] });
    return own;
  });
  decision.record(
    { type: 'tournament.boards-set', data: { fixture: id, ...boards, fixtures } },
    { type: 'tournament.fixtures-added', data: { fixtures: added } },
  );
}

/** Seals a line-up. `waiting` is the other team's, if that is at hand, and both then come out. */
export function submitLineUp(
  decision: TournamentDecision,
  side: Side,
  { actor, waiting, ...own }: SealedLineUp & { readonly actor: Actor; readonly waiting: SealedLineUp | undefined },
): Result<TournamentEvent[]> {
  const [{ state }, { fixture, seat }] = [decision, side];
  const [opponents, sealed] = [{ fixture, seat: otherSeat(seat) }, fixture.team.sealed[otherSeat(seat)]];
  // A restore loses a sealed line-up, and a change of its squad may spoil one. It then has to be given again.
  const other =
    waiting && commitmentTo(waiting) === sealed && !lineUpFault(state, opponents, waiting.players)
      ? waiting
      : undefined;
  const fault = rightFault(state, side, actor) ?? lineUpFault(state, side, own.players, other?.players);
  if (fault) return fault;
  const seal = (at: Seat, commitment: string | null): void =>
    void decision.record({
      type: 'tournament.line-up-sealed',
      data: { fixture: fixture.id, player: fixture.seated[at], commitment },
    });
  if (sealed && !other) seal(opponents.seat, null);
  seal(seat, commitmentTo(own));
  if (other)
    setBoards(decision, fixture, {
      lineUps: withSeat(seat, own.players, other.players),
      salts: withSeat(seat, own.salt, other.salt),
      colours: state.rules.teams?.colours ?? '',
      note: null,
    });
  return ok(settle(decision));
}

/** Once both are out. The games of the boards that change are voided. */
export function changeLineUp(
  decision: TournamentDecision,
  side: Side,
  { players, actor, note }: Noted & { readonly players: LineUp; readonly actor: Actor },
): Result<TournamentEvent[]> {
  const { fixture, seat } = side;
  const { boards } = fixture.team;
  if (boards && String(boards.lineUps[seat]) === String(players)) return ok([]);
  if (!boards || !holds(actor, 'arbiter') || note === null) return refuse('line-ups-are-out');
  const others = boards.lineUps[otherSeat(seat)];
  const fault = lineUpFault(decision.state, side, players, others);
  if (fault) return fault;
  const { colours, unnumbered } = boards;
  setBoards(decision, fixture, { lineUps: withSeat(seat, players, others), colours, unnumbered, note });
  return unlessLaterBegun(settle(decision));
}
