import { draughtsRules, spell, type DraughtsPlay } from '@scorebook/draughts';
import { ok, type Result } from '@scorebook/games-core';
import { evaluatorOf } from './evaluation/evaluators';
import type { SearchHost, SearchLine, SearchReport, SearchRequest } from './model';
import { isProven } from './proven';
import { deepen, type RootLine } from './search/deepen';
import { valueOf } from './search/scores';

/** A review keeps it. Raise it with any change to the search or the evaluation. */
export const ENGINE_VERSION = '1';
export const MOST_PLIES = 60;

function playOf({ variant, position, moves = [], options = {} }: SearchRequest): Result<DraughtsPlay> {
  let play = draughtsRules.begin(variant, position, options);
  for (const text of moves) {
    if (!play.ok) break;
    const move = draughtsRules.judge(play.value, text);
    play = move.ok ? ok(draughtsRules.apply(play.value, move.value)) : move;
  }
  return play;
}

function lineOf({ position: { geometry } }: DraughtsPlay, { route, rest, score }: RootLine): SearchLine {
  const moves: [string, ...string[]] = [spell(geometry, route)];
  for (let link = rest; link; link = link.rest) moves.push(spell(geometry, link.route));
  return { moves, ...valueOf(score) };
}

/** Refuses a variant, position or move as the rules do. It blocks, so a server calls it on a thread. */
export function searchDraughts(request: SearchRequest, host: SearchHost): Result<SearchReport> {
  const { depth = MOST_PLIES, nodes = Infinity, milliseconds = Infinity } = request.limits;
  const deadline = host.now() + milliseconds;
  const play = playOf(request);
  if (!play.ok) return play;
  const found = deepen(play.value, evaluatorOf(play.value.position.geometry), {
    depth: Math.min(depth, MOST_PLIES),
    lines: Math.max(1, request.lines ?? 1),
    isSpent: (searched) => searched >= nodes || host.now() >= deadline,
  });
  return ok({
    ...found,
    lines: found.lines.map((line) => lineOf(play.value, line)),
    proven: isProven(request.variant),
  });
}
