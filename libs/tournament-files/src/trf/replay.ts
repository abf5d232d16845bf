import { playOffBracket, toTenths, type PlannedFixture } from '@scorebook/competition';
import {
  eliminatedPlayers,
  entryOf,
  fixturesOfRound,
  PAIRING_RULES_VERSION,
  playerDue,
  settle,
  traitsOf,
  type FixtureState,
  type Score,
  type TournamentDecision,
  type TournamentEvent,
} from '@scorebook/domain';
import { SEATS, type BySeat } from '@scorebook/games-core';
import type { FixtureOutcome as Outcome } from '../events/outcomes';
import { amendedRemark } from './export';
import { outcomeOf } from './games';
import type { NotedResult } from './notes';
import { fixturesOf, meetingOf, playersIn } from './schedule';
import { roundRobinFixtures } from './set-up';
import type { IdOf, TrfSource } from './source';

/** What the club has that goes before the file. */
export interface Precedents {
  /** Gives a fixture the id that it has had, or a free one. */
  readonly named: (fixture: PlannedFixture) => PlannedFixture;
  /** The ids of the fixtures that stay as they were before `tournament.revised`. */
  readonly kept: ReadonlySet<string>;
  /** In place of the file's, by the round and the first player: `3 <id>`. */
  readonly results: ReadonlyMap<string, Outcome>;
}

const NO_PRECEDENTS: Precedents = { named: (fixture) => fixture, kept: new Set(), results: new Map() };

function notedOutcome({ type, winner, advances }: NotedResult, idOf: IdOf): Outcome {
  return { type, winner: winner === null ? null : idOf(winner), ...(advances && { advances: idOf(advances) }) };
}

/** A score that a changed result has left behind is dropped. */
function withScore(outcome: Outcome, [first, second]: BySeat<string>, score: Score | undefined): Outcome {
  const leader = score && (score[0] === score[1] ? null : score[0] > score[1] ? first : second);
  return outcome.type === 'played' && leader === outcome.winner ? { ...outcome, score } : outcome;
}

export function recordOutcome(decision: TournamentDecision, { id: fixture }: FixtureState, outcome: Outcome): void {
  decision.record({
    type: 'tournament.result-recorded',
    data: { score: null, ...outcome, fixture, source: 'file', note: null, ownResult: false },
  });
}

export function draw(decision: TournamentDecision, source: TrfSource, idOf: IdOf, { named } = NO_PRECEDENTS): void {
  const { trf, notes } = source;
  const acceleration = trf.acceleration.map(({ points, players, ...rounds }) => ({
    ...rounds,
    players: players.map(idOf),
    tenths: toTenths(points),
  }));
  decision.record({
    type: 'tournament.drawn',
    data: {
      rulesVersion: PAIRING_RULES_VERSION,
      lot: null,
      order: decision.state.players,
      fixtures: traitsOf(decision.state).paired ? [] : roundRobinFixtures(source, idOf).map(named),
      initialColour: trf.initialColour,
      acceleration,
    },
  });
  const credited = new Map(notes.credited);
  trf.table.players.forEach(({ id, rating }, index) => {
    const credits = credited.get(Number(id));
    if (credits)
      decision.record({ type: 'tournament.player-entered', data: { player: idOf(id), index, rating, credits } });
  });
}

function playRounds(decision: TournamentDecision, { trf, notes }: TrfSource, idOf: IdOf, precedents: Precedents): void {
  const rounds = new Map(trf.table.players.map(({ id, rounds }) => [idOf(id), rounds]));
  const key = (round: number, player: number): string => `${round} ${idOf(player)}`;
  const scores = new Map(notes.scores.map(([round, player, ...score]) => [key(round, player), score]));
  const counted = new Map(notes.counted.map((result) => [key(result.round, result.players[0]), result]));
  const adjourned = new Set(notes.adjourned.map(([round, player]) => key(round, player)));

  function play(fixture: FixtureState, players: BySeat<string>): void {
    const { round } = fixture;
    const [white, black] = [`${round} ${players[0]}`, `${round} ${players[1]}`];
    const written = outcomeOf(rounds.get(players[0])?.[round - 1], rounds.get(players[1])?.[round - 1], players);
    const other = scores.get(black);
    const score = scores.get(white) ?? (other && ([other[1], other[0]] as const));
    const earlier = counted.get(white) ?? counted.get(black);
    decision.open(fixture, players);
    const standing = precedents.results.get(white);
    if (standing) recordOutcome(decision, fixture, standing);
    else if (written && earlier) {
      const turned = !counted.has(white) && { reversed: true };
      recordOutcome(decision, fixture, withScore({ ...notedOutcome(earlier, idOf), ...turned }, players, score));
      recordOutcome(decision, fixture, { ...written, ratingOnly: true });
    } else if (written) recordOutcome(decision, fixture, withScore(written, players, score));
    else if (adjourned.has(white) || adjourned.has(black))
      decision.record({
        type: 'tournament.fixture-adjourned',
        data: { fixture: fixture.id, adjourned: true, score: null },
      });
  }

  for (let round = 1; round <= notes.round; round++) {
    const games = fixturesOf(trf.table, round, idOf);
    const seating = new Map(games.map((game) => [meetingOf(game), playersIn(game)]));
    const manual = trf.remarks?.includes(amendedRemark(round)) ?? false;
    decision.record({
      type: 'tournament.round-published',
      data: { round, fixtures: traitsOf(decision.state).paired ? games.map(precedents.named) : [], manual, note: null },
    });
    const kept = fixturesOfRound(decision.state, round).flatMap(({ id }) => (precedents.kept.has(id) ? id : []));
    if (kept.length > 0) decision.record({ type: 'tournament.fixtures-kept', data: { fixtures: kept } });
    for (const fixture of fixturesOfRound(decision.state, round).filter(({ status }) => status === 'waiting')) {
      const [white, black] = seating.get(meetingOf(fixture)) ?? [];
      if (white && black) play(fixture, [white, black]);
      else if (white)
        decision.record({
          type: 'tournament.fixture-passed',
          data: { fixture: fixture.id, players: [white, null], how: 'bye' },
        });
    }
  }
}

/** A Z is a request only where the notes say so, or where it lies ahead of a player who is still there. */
function setByes(decision: TournamentDecision, { trf, notes }: TrfSource, idOf: IdOf): void {
  const away = new Set([...notes.absent, ...notes.withdrawn, ...notes.disqualified].map(String));
  const credits = new Map(notes.credited);
  const past = trf.table.players.flatMap(({ id: player, rounds }) =>
    rounds.flatMap((entry, index) => {
      if (entry?.type !== 'bye' || entry.bye === 'pairing' || entry.bye === 'zero') return [];
      const isCredit = entry.bye === 'half' && index < (credits.get(Number(player)) ?? 0);
      return isCredit ? [] : { player, round: index + 1, bye: entry.bye };
    }),
  );
  const excused = notes.excused.map(([round, player]) => ({ player, round, bye: 'zero' as const }));
  const out = eliminatedPlayers(decision.state);
  const coming = trf.comingByes.filter(
    ({ player, bye }) => bye !== 'zero' || !(away.has(player) || out.has(idOf(player))),
  );
  for (const { player, round, bye } of [...past, ...coming, ...excused]) {
    if (entryOf(decision.state, idOf(player))?.byes[round] === undefined)
      decision.record({ type: 'tournament.bye-set', data: { player: idOf(player), round, bye } });
  }
}

/** Before `settle`, which would draw another lot, and forfeit the games of whoever has left since. */
function breakTies(decision: TournamentDecision, { notes }: TrfSource, idOf: IdOf): void {
  if (notes.lot.length > 0 && !decision.state.lotOrder)
    decision.record({ type: 'tournament.lot-drawn', data: { lot: null, order: notes.lot.map(idOf) } });
  if (notes.playOffEntrants.length === 0) return;
  // The lower start number is the higher seed among players who are level.
  const entrants = notes.playOffEntrants.toSorted((a, b) => a - b).map(idOf);
  decision.record({ type: 'tournament.fixtures-added', data: { fixtures: playOffBracket(entrants) } });
  for (const fixture of decision.state.fixtures.filter(({ section }) => section === 'play-off')) {
    const [first, second] = SEATS.map((seat) => playerDue(decision.state, fixture, seat));
    if (first === undefined || second === undefined) continue;
    const result = notes.playOff.find(({ players }) => players.every((each) => [first, second].includes(idOf(each))));
    if (first === null || second === null)
      decision.record({
        type: 'tournament.fixture-passed',
        data: { fixture: fixture.id, players: [first, second], how: 'bye' },
      });
    else if (result) {
      decision.open(fixture, [idOf(result.players[0]), idOf(result.players[1])]);
      recordOutcome(decision, fixture, notedOutcome(result, idOf));
    }
  }
}

/** Takes a tournament that was set up by `trfSetup` through the file's rounds as they were played, pairing nothing again. */
export function replayTrf(
  decision: TournamentDecision,
  source: TrfSource,
  idOf: IdOf,
  given: Partial<Precedents> = {},
): TournamentEvent[] {
  const precedents = { ...NO_PRECEDENTS, ...given };
  draw(decision, source, idOf, precedents);
  playRounds(decision, source, idOf, precedents);
  return closeReplay(decision, source, idOf);
}

/** What follows the rounds: byes, who has left, and the settling of ties. */
export function closeReplay(decision: TournamentDecision, source: TrfSource, idOf: IdOf): TournamentEvent[] {
  const { notes } = source;
  if (traitsOf(decision.state).paired) setByes(decision, source, idOf);
  for (const status of ['absent', 'withdrawn', 'disqualified'] as const) {
    for (const player of notes[status].filter((each) => entryOf(decision.state, idOf(each))?.status !== status))
      decision.record({ type: 'tournament.entry-changed', data: { player: idOf(player), status, note: null } });
  }
  if (notes.closed && !decision.state.closed) decision.record({ type: 'tournament.closed', data: { note: null } });
  breakTies(decision, source, idOf);
  return settle(decision);
}
