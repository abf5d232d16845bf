import { draughts, draughtsRules, type DraughtsPlay } from '@scorebook/draughts';
import { ENGINE_VERSION, isProven, type SearchReport, type SearchRequest } from '@scorebook/draughts-engine';
import type { Seat } from '@scorebook/games-core';
import { accuracyFigures, severityOf, type Analysis, type Evaluation, type ReviewFigures } from '@scorebook/review';
import { seatOfSide, type SeriesSettings } from '@scorebook/series';
import { draughtsKey } from './draughts-key';
import type { Assignment, Reviewer } from './engine';
import { stepsOf } from './fact-steps';
import { Notebook } from './notebook';

/** The better move and what follows it. Further on, a line is mostly guesswork. */
const LONGEST_LINE = 8;

/** A position, as an earlier one and the moves since. */
type Past = Required<Pick<SearchRequest, 'position' | 'moves'>>;
export type DraughtsSearch = (request: Omit<SearchRequest, 'limits'>) => Promise<SearchReport>;

/** For the side to move. */
interface Opinion extends Omit<Evaluation, 'fact'> {
  readonly line: readonly string[];
}

const DRAWN: Opinion = { chance: 0.5, pawns: 0, line: [] };
const LOST: Opinion = { chance: 0, mate: 0, line: [] };

function opinionIn({ lines: [best] }: SearchReport): Opinion {
  if (!best) return LOST;
  const { chance, score, winIn, moves } = best;
  const value = winIn === null ? { pawns: score / 100 } : { mate: Math.ceil(Math.abs(winIn) / 2) };
  return { chance, ...value, line: moves.slice(0, LONGEST_LINE) };
}

/** The past starts again where no draw rule can look further back. */
function pastAfter(earlier: Past, move: string | null, play: DraughtsPlay): Past {
  const matters = move !== null && (play.past !== null || play.counts.some((count) => count?.plies));
  return matters
    ? { position: earlier.position, moves: [...earlier.moves, move] }
    : { position: draughtsRules.position(play), moves: [] };
}

export async function reviewDraughts(search: DraughtsSearch, assignment: Omit<Assignment, 'depth'>): Promise<Analysis> {
  const { variant, options } = assignment.state.settings as SeriesSettings;
  const notebook = new Notebook('chances', assignment.games.length);
  const depths: number[] = [];

  async function opinionOn(past: Past, play: DraughtsPlay, mayEnd: boolean): Promise<Opinion> {
    if (mayEnd && draughtsRules.ending(play)?.winner === null) return DRAWN;
    const report = await search({ variant, options, ...past });
    depths.push(report.depth);
    return opinionIn(report);
  }

  /** A search after the move sees further than that before it. So the better move must stand up to such a search too. */
  async function lossOf(past: Past, play: DraughtsPlay, before: Opinion, after: Opinion): Promise<number> {
    const [advice] = before.line;
    const loss = Math.max(0, before.chance - (1 - after.chance));
    if (advice === undefined || !severityOf(notebook.measure, loss)) return loss;
    const advised = draughtsRules.apply(play, advice);
    const checked = await opinionOn(pastAfter(past, advice, advised), advised, true);
    return Math.max(0, Math.min(loss, after.chance - checked.chance));
  }

  let past: Past = { position: null, moves: [] };
  let earlier = DRAWN;
  for (const step of stepsOf(draughts, assignment)) {
    const { fact, next, before, after } = step;
    if (!['game-started', 'set-up', 'moved'].includes(fact.type)) continue;
    const play = after.line.end;
    const reached = pastAfter(past, fact.type === 'moved' ? fact.move : null, play);
    // An imported game may go on past a draw rule.
    const opinion = await opinionOn(reached, play, next?.type !== 'moved');
    notebook.evaluate(step, seatOfSide(after, draughtsRules.sideToMove(play)), opinion);

    // Neither a move drawn by lot nor a forced one is a decision.
    if (fact.type === 'moved' && !fact.drawn && draughtsRules.legalMoves(before.line.end).length > 1) {
      const [better = null, ...line] = earlier.line.map((move, ply) => ({
        type: 'moved',
        seat: (fact.seat + ply) % 2,
        move,
      }));
      const loss = better?.move === fact.move ? 0 : await lossOf(past, before.line.end, earlier, opinion);
      notebook.grade(step, fact.seat, { decision: 'move', loss }, better, line);
    }
    [past, earlier] = [reached, opinion];
  }

  const figuresOf = (seat: Seat): ReviewFigures => accuracyFigures(notebook.decisions[seat].map(({ loss }) => loss));
  const depth = depths.sort((a, b) => a - b)[depths.length >> 1] ?? 0;
  return {
    engine: {
      name: 'Scorebook Draughts',
      version: ENGINE_VERSION,
      depth,
      ...(!isProven(variant) && { unproven: true }),
    },
    measure: notebook.measure,
    figures: [figuresOf(0), figuresOf(1)],
    games: notebook.games,
  };
}

/** It is built in, so every worker has it. */
export const draughtsReviewer: Reviewer = { kind: draughts.kind, startsByVariant: true, positionKey: draughtsKey };
