import type { Pairing } from '@scorebook/competition';
import {
  findFixture,
  fixturesOfRound,
  pairingOf,
  playerDue,
  playersIn,
  traitsAt,
  traitsOf,
  type FixtureState,
  type RoundDrafted,
  type RoundPublished,
} from '@scorebook/domain';
import { SEATS } from '@scorebook/games-core';
import { boardsIn, boardsNotIn, type Board } from '@scorebook/rounds';
import { sameJson } from '../entries';
import type { Step } from './step';

/** The latest draft that the file shows. The one that is published is never withheld. */
export interface ShownDraft extends RoundDrafted {
  readonly by: string;
  /** By the rules, from the state in which it was made. Most drafts are never asked. */
  readonly pairAgain: () => Pairing | null;
}

export function shownDraft({ before, entry, rules, begunAmong }: Step, drafted: RoundDrafted): ShownDraft {
  const begun = begunAmong(fixturesOfRound(before, drafted.round));
  return { ...drafted, by: entry.body.actor, pairAgain: () => rules.round(before, drafted.round, begun) };
}

function boardOf({ sources }: Pick<FixtureState, 'sources'>): string {
  return String(sources.flatMap((source) => (source && 'player' in source ? source.player : [])));
}

/** Whether the round's fixtures are a pairing and nothing else. */
function isPlain({ before, after }: Step, { round, fixtures }: RoundPublished, pairing: Pairing): boolean {
  const players = playersIn(pairing);
  return (
    round >= before.published &&
    round <= before.published + 1 &&
    fixtures.every((fixture) => fixture.section === 'main' && fixture.round === round) &&
    boardsIn(pairing).length === fixturesOfRound(after, round).length &&
    new Set(players).size === players.length
  );
}

function listChanges(
  step: Step,
  published: RoundPublished,
  pairing: Pairing,
  due: Pairing | null,
  draft?: ShownDraft,
): void {
  const { round, fixtures } = published;
  const numbers = new Map(fixtures.map((fixture) => [boardOf(fixture), fixture.board]));
  const drafted = new Set(draft && boardsIn(draft).map(String));
  const authorOf = (players: Board): string | undefined =>
    drafted.has(String(players)) ? (draft?.authors?.[players[0]] ?? draft?.by) : undefined;
  for (const players of boardsNotIn(pairing, due)) {
    // An amendment's other boards were dealt with when they were published.
    const board = numbers.get(String(players));
    if (board === undefined) continue;
    step.remark(players.length === 1 ? 'bye-by-hand' : 'board-by-hand', {
      round,
      board,
      players,
      by: authorOf(players),
    });
  }
  const placed = new Set(playersIn(pairing));
  for (const player of due ? playersIn(due) : [])
    if (!placed.has(player)) step.remark('left-out', { round, players: [player], by: draft?.by });
}

/** Pairs a published round again. It must come out the same, unless the log says that it was changed by hand. */
export function checkRound(step: Step, published: RoundPublished, latest: ShownDraft | undefined): void {
  const { before, after, rules, tally } = step;
  const { round, fixtures } = published;
  if (!traitsOf(before).paired) return fixtures.length > 0 ? step.differs('wrong-players') : undefined;
  const pairing = pairingOf(after, fixturesOfRound(after, round));
  if (!isPlain(step, published, pairing)) return step.differs('wrong-players', { round });

  const stands = before.draft?.round === round && !before.draft.outdated && before.draft.pairs === latest?.pairs;
  const draft = stands ? latest : undefined;
  const due = draft ? draft.pairAgain() : rules.round(before, round, step.begunAmong(fixturesOfRound(before, round)));
  const amends = round === before.published;
  if (amends) step.remark('round-amended', { round });
  if (amends || published.manual || draft?.manual) listChanges(step, published, pairing, due, draft);
  else if (!sameJson(pairing, due && { pairs: due.pairs, bye: due.bye })) {
    const dueBoards = due ? boardsIn(due) : [];
    const same = boardsIn(pairing).findIndex((players, index) => String(players) !== String(dueBoards[index]));
    return step.differs('wrong-pairing', { round, board: (same < 0 ? fixtures.length : same) + 1 });
  }
  if (!amends) tally.pairedRounds++;
}

/** Outside a bracket, where a replay turns them round, a game opens with the colours that it was paired with. */
export function checkColours(step: Step, id: string, players: readonly string[]): void {
  const { before } = step;
  const fixture = findFixture(before, id);
  if (fixture?.section !== 'main' || traitsAt(before, fixture).bracket) return;
  if (SEATS.some((seat) => playerDue(before, fixture, seat) !== players[seat]))
    step.differs('wrong-pairing', { round: fixture.round, board: fixture.board });
}
