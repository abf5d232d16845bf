import {
  backgammon,
  decodePositionId,
  encodePositionId,
  legalPlays,
  parsePlay,
  type BackgammonFact,
  type BackgammonState,
} from '@scorebook/backgammon';
import { equityFigures, gradeCube, type Analysis, type ReviewFigures } from '@scorebook/review';
import { otherSeat, type BySeat, type Seat } from '@scorebook/games-core';
import { EngineFault, type Assignment, type Dialogue, type Engine } from './engine';
import { analyseTurn, cubeIn, greet, luckIn, playsIn } from './gnubg-session';
import { stepsOf, type FactStep } from './fact-steps';
import { Notebook } from './notebook';

const NAME = 'GNU Backgammon';

type Turn = FactStep<BackgammonState, BackgammonFact>;

interface Desk {
  readonly dialogue: Dialogue;
  readonly notebook: Notebook;
  readonly luck: BySeat<number[]>;
}

function mayDouble(state: BackgammonState, seat: Seat): boolean {
  return backgammon.actions(state, seat).some(({ type }) => type === 'double');
}

/** A beaver counts as a take, and what follows it is not judged. */
async function judgeDouble({ dialogue, notebook }: Desk, turn: Turn): Promise<void> {
  const { game, index, fact, next, before } = turn;
  if (fact.type !== 'doubled' || !mayDouble(before, fact.seat)) return;
  const [answer, seat] = [{ game, index: index + 1 }, otherSeat(fact.seat)];
  const take: BackgammonFact = { type: 'taken', seat, value: fact.value };
  const drop: BackgammonFact = { type: 'dropped', seat };
  // It analyses a double only with an answer, and any answer will do.
  const cube = cubeIn(await analyseTurn(dialogue, before, fact.seat, [fact, take]));
  if (!cube) return;
  notebook.grade(turn, fact.seat, gradeCube(cube, 'double'), null);
  if (next?.type === 'dropped') notebook.grade(answer, seat, gradeCube(cube, 'drop'), take);
  if (next?.type === 'taken' || next?.type === 'beavered') notebook.grade(answer, seat, gradeCube(cube, 'take'), drop);
}

/** Says whether the play was legal. The decision not to double belongs to the roll. */
async function judgePlay({ dialogue, notebook, luck }: Desk, roll: Turn, turn: Turn): Promise<boolean> {
  const { fact, before } = turn;
  const { board, dice, cube } = before;
  if (fact.type !== 'played' || fact.board || !dice || before.turn !== fact.seat) return false;
  const { seat, steps } = fact;
  const plays = legalPlays(board, seat, dice);
  if (!plays.some((play) => String(play.board) === String(turn.after.board)) && plays.length + steps.length > 0)
    return false;

  const report = await analyseTurn(dialogue, before, seat, [{ type: 'rolled', seat, dice }, fact]);
  luck[seat].push(luckIn(report));
  const equities = mayDouble(roll.before, seat) && cubeIn(report);
  const double: BackgammonFact = { type: 'doubled', seat, value: 2 * cube.value };
  if (equities) notebook.grade(roll, seat, gradeCube(equities, 'no-double'), double);
  if (steps.length === 0) return true;

  const { best, played } = playsIn(report);
  notebook.evaluate(turn, seat, { chance: played.chance });
  if (plays.length === 1) return true;
  const better = parsePlay(board, seat, dice, best.move);
  if (!better.ok) throw new EngineFault('garbled', `It advised the illegal play ${best.move}.`);
  const instead: BackgammonFact = { type: 'played', seat, steps: better.value };
  notebook.grade(turn, seat, { decision: 'move', loss: Math.max(0, best.equity - played.equity) }, instead);
  return true;
}

async function analyse(dialogue: Dialogue, assignment: Assignment): Promise<Analysis> {
  const { games, depth } = assignment;
  const version = await greet(dialogue, depth);
  const notebook = new Notebook('equity', games.length);
  const desk: Desk = { dialogue, notebook, luck: [[], []] };
  let roll: Turn | undefined;
  let brokenOff: number | undefined;

  for (const turn of stepsOf(backgammon, assignment)) {
    const { game, fact } = turn;
    if (game === brokenOff) continue;
    if (fact.type === 'rolled' || fact.type === 'opening-rolled') roll = turn;
    if (fact.type === 'doubled') await judgeDouble(desk, turn);
    if (fact.type === 'played' && !(roll && (await judgePlay(desk, roll, turn)))) brokenOff = game;
  }

  const figuresOf = (seat: Seat): ReviewFigures => equityFigures(notebook.decisions[seat], desk.luck[seat]);
  return {
    engine: { name: NAME, version, depth },
    measure: notebook.measure,
    figures: [figuresOf(0), figuresOf(1)],
    games: notebook.games,
  };
}

/** The checkers alone, from either side: not the turn, the dice, the cube or the score. */
function positionKey(id: string): string {
  const board = decodePositionId(id, 0);
  const turned = board.ok ? encodePositionId(board.value, 1) : id;
  return turned < id ? turned : id;
}

export const gnubg: Engine = {
  kind: backgammon.kind,
  name: NAME,
  command: 'gnubg',
  // Text only, silent, and without the user's start-up file.
  arguments: ['-t', '-q', '-r'],
  variable: 'SCOREBOOK_GNUBG',
  depth: { least: 0, usual: 2, most: 4 },
  positionKey,
  analyse,
};
