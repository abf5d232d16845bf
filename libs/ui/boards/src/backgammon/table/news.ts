import { startingBoard, type BackgammonView, type Board } from '@scorebook/backgammon';
import { otherSeat, SEATS, type BySeat, type Params } from '@scorebook/games-core';
import type { Line } from '../../shared/table/line';
import { diceText, playText } from './wording';

function resultOf(lastGame: NonNullable<BackgammonView['lastGame']>, names: BySeat<string>): Params {
  const { game, winner, points, level, reason } = lastGame;
  return { game, points, level, reason, name: names[winner] };
}

/** What just happened. The answer to an offer leaves no trace in a view, so it is read from the one before. */
export function newsOf(
  view: BackgammonView,
  before: BackgammonView | null,
  names: BySeat<string>,
  earlier: Board | null = null,
): Line | null {
  const { phase, lastGame, lastPlay } = view;
  if (phase === 'game-over' && lastGame) return { key: 'game-won', values: resultOf(lastGame, names) };
  const answer = before?.game === view.game ? answerTo(before, view, names) : null;
  if (answer) return answer;
  if (!lastPlay) return opening(view, names);
  const values = { name: names[lastPlay.seat], dice: diceText(lastPlay.dice), move: playText(view, earlier) };
  return { key: lastPlay.steps.length === 0 ? 'no-play' : 'played', values };
}

function answerTo(before: BackgammonView, view: BackgammonView, names: BySeat<string>): Line | null {
  const { cubeOffer, resignation } = before;
  if (cubeOffer && !view.cubeOffer && view.cube.value === cubeOffer.value) {
    return { key: 'took', values: { name: names[otherSeat(cubeOffer.by)], value: cubeOffer.value } };
  }
  if (resignation && !view.resignation && view.ids.position === before.ids.position) {
    return { key: 'declined', values: { name: names[otherSeat(resignation.by)] } };
  }
  return null;
}

function opening({ openingRolls, cube }: BackgammonView, [name, other]: BySeat<string>): Line | null {
  const latest = openingRolls.at(-1);
  if (!latest) return null;
  const [die, otherDie] = latest;
  if (die === otherDie) return { key: 'tie', values: { die } };
  const values = { name, die, other, otherDie, ties: openingRolls.length - 1, value: cube.value };
  return { key: cube.value > 1 ? 'opened-doubled' : 'opened', values };
}

/** A match's next game starts at once, so the last result stays up until both sides have moved. */
export function lastGameOf({ lastGame, game, board, phase }: BackgammonView, names: BySeat<string>): Line | null {
  if (!lastGame || lastGame.game === game || phase === 'game-over') return null;
  const early = SEATS.some((seat) => board[seat].join() === startingBoard()[seat].join());
  return early ? { key: 'last-game', values: resultOf(lastGame, names) } : null;
}
