import { encodeXgid, decodeXgid, type BackgammonView } from '@scorebook/backgammon';
import { actionsOf, seatToAct, standingFacts, type MatchState } from '@scorebook/domain';
import type { GameAction, Seat } from '@scorebook/games-core';
import { pickLine, strengthOf, type Advice } from '@scorebook/review';
import type { Question } from '@scorebook/server-analysis';
import { accepted } from '@scorebook/server-kernel';
import { positionOfView } from '@scorebook/study';
import type { Sides } from './sides';

/** Enough to see a repetition coming. */
const PAST_PLIES = 12;
/** It gives every takeback, and plays on when it is offered a draw. */
const ALWAYS = ['accept-takeback', 'decline-draw', 'ready'];
/** A resignation may fall this far short of what the game is worth. */
const GRACE = 0.05;

/** An action that needs no engine, or the question on which the action depends. */
export type Plan =
  | { readonly action: GameAction }
  | { readonly question: Question; decide(advice: Advice, lot: number): GameAction | undefined };

function pastOf(state: MatchState): Question['past'] {
  const { game, settings } = state;
  const facts = standingFacts(state).filter((fact) => game.changesPosition(fact));
  const from = Math.max(facts.findLastIndex(({ type }) => type !== 'moved') + 1, facts.length - PAST_PLIES);
  const moves = facts.slice(from).flatMap((fact) => ('move' in fact ? String(fact.move) : []));
  if (moves.length === 0) return undefined;
  const play = facts.slice(0, from).reduce((earlier, fact) => game.evolve(earlier, fact), game.start(settings));
  return { from: game.position(play), moves };
}

function answerResignation(view: BackgammonView, seat: Seat, accept: GameAction, question: Question): Plan {
  const level = Number(accept['level']);
  const winsMatch = view.length > 0 && view.score[seat] + level * view.cube.value >= view.length;
  if (level === 3 || winsMatch) return { action: accept };
  // The engine tells what a game is worth only with a cube decision, so it is shown one.
  const { board, situation } = accepted(decodeXgid(question.position.text));
  const open = {
    cube: { value: 1, owner: null },
    dice: null,
    offer: null,
    length: 0,
    crawford: false,
    score: [0, 0],
  } as const;
  const text = encodeXgid(board, { ...situation, ...open });
  return {
    question: { ...question, position: { ...question.position, text } },
    decide({ cube }) {
      const worth = (cube?.points ?? 0) * (situation.turn === seat ? 1 : -1);
      return worth <= level + GRACE ? accept : { type: 'decline-resignation' };
    },
  };
}

/** Null while the computer has nothing to do. */
export function planOf(state: MatchState, { seat, level }: Sides): Plan | null {
  const actions = actionsOf(state, seat);
  const listed = (type: string): GameAction | undefined => actions.find((action) => action.type === type);
  const plain = ALWAYS.map(listed).find(Boolean);
  if (plain) return { action: plain };
  if (seatToAct(state) !== seat) return null;

  const { game, settings, play } = state;
  const view = game.view(play);
  const { slack, ...effort } = strengthOf(game.kind, level);
  const question = { position: positionOfView(game.kind, settings.variant, view), effort };
  const accept = listed('accept-resignation');
  if (accept) return answerResignation(view as BackgammonView, seat, accept, question);
  if (listed('take')) return { question, decide: ({ cube }) => ({ type: cube && cube.take > 1 ? 'drop' : 'take' }) };
  if (listed('double'))
    return { question, decide: ({ cube }) => ({ type: cube?.action.startsWith('double') ? 'double' : 'roll' }) };

  const [only, ...more] = actions.filter(({ type }) => type === 'move' || type === 'roll');
  if (!only || more.length === 0) return only ? { action: only } : null;
  return {
    question: { ...question, past: pastOf(state) },
    decide({ lines }, lot) {
      const move = pickLine(lines, slack, lot)?.moves[0];
      return move === undefined ? undefined : { type: 'move', move };
    },
  };
}
