import { otherSeat } from '@scorebook/games-core';
import { toPlay } from '../../match/actions';
import { HIGHEST_CUBE, isCubeValue, whyNoBeaver, whyNoDouble } from '../../match/cube';
import { gameWon } from '../../match/scoring';
import type { AnswerEntry, DoubleEntry, Entry, GameRecord } from '../record';
import type { GameLog } from './game-log';

export function replayAutomaticDoubles(log: GameLog, game: GameRecord): void {
  const place = { line: game.line, row: 0, seat: null };
  const isMatch = log.state.settings.length > 0;
  const cube = game.startingCube === 1 && !isMatch ? cubeShownByFirstDouble(game.entries) : game.startingCube;
  if (!isCubeValue(cube)) return log.giveUp(place, 'impossible-set-up');
  for (let value = 2; value <= cube; value *= 2) log.record({ type: 'doubled-automatically', value });
  if (cube !== game.startingCube) log.flag(place, 'automatic-double-inferred', { value: cube });
  else if (isMatch && cube > 1) log.flag(place, 'automatic-double-in-match');
}

function cubeShownByFirstDouble(entries: readonly Entry[]): number {
  const first = entries.find(({ type }) => type === 'double' || type === 'set-up');
  const before = first?.type === 'double' ? (first.value ?? 2) / 2 : 1;
  return isCubeValue(before) ? before : 1;
}

export function replayDouble(log: GameLog, entry: DoubleEntry): void {
  const before = log.state;
  const { seat, value: written } = entry;
  const offer = before.cubeOffer?.by === otherSeat(seat) ? before.cubeOffer : null;
  const value = 2 * (offer ?? before.cube).value;
  if (value > HIGHEST_CUBE) return log.giveUp(entry, 'impossible-set-up');
  if (entry.cut && written !== value) return log.giveUp(entry, 'truncated');

  const redouble = offer?.beaver ? 'raccooned' : 'beavered';
  log.record({ type: offer ? redouble : 'doubled', seat, value });
  // A beaver is checked against the rules. A raccoon is accepted, since records hold them though online play has none.
  const refused = offer ? !offer.beaver && whyNoBeaver(before) : whyNoDouble(before, seat);
  if (before.phase === 'opening') log.flag(entry, 'double-before-opening');
  else if (toPlay(before) !== seat) log.flag(entry, 'out-of-turn');
  else if (refused) log.flagAsRefused(entry, refused);
  if (written !== null && written !== value) log.flag(entry, 'wrong-cube-value', { value, written });
}

export function takeSilently(log: GameLog): void {
  const offer = log.state.cubeOffer;
  if (offer?.beaver) log.record({ type: 'taken', seat: otherSeat(offer.by), value: offer.value });
}

export function replayAnswer(log: GameLog, entry: AnswerEntry): void {
  const offer = log.state.cubeOffer;
  if (!offer) return log.note(entry, 'answer-without-double');
  const seat = otherSeat(offer.by);
  log.record(entry.type === 'take' ? { type: 'taken', seat, value: offer.value } : { type: 'dropped', seat });
  if (entry.seat !== seat) log.flag(entry, 'out-of-turn');
  if (entry.type === 'drop') log.record(gameWon(log.state, offer.by, 'drop', 1));
}
