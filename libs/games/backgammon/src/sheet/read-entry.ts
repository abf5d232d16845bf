import { otherSeat, type ReadEntry, type Refused, type Seat } from '@scorebook/games-core';
import { formatDice, isDouble, largerFirst } from '../checkers/dice';
import { canPlay, legalPlays } from '../checkers/legal-plays';
import { toPlay } from '../match/actions';
import { HIGHEST_CUBE, whyNoBeaver, whyNoDouble } from '../match/cube';
import { evolve } from '../match/evolve';
import { gameWon } from '../match/scoring';
import type { BackgammonFact, BackgammonState, Dice } from '../model';
import { refuse } from '../refusals';
import { played, readPlay } from './read-play';
import { refuseEntry } from './refusals';
import { CUBE_WORDS, wordsBegun, type CubeWord } from './words';

type Read = ReadEntry<BackgammonFact>;

/** `53`, `5-3:` or `53 8/3 6/3`, but not the play `13/8`. */
const ROLL = /^([1-6])-?([1-6])(?:\s*:\s*|\s+|$)/;

export function splitRoll(text: string): { dice: Dice; play: string } | undefined {
  const roll = ROLL.exec(text);
  return roll ? { dice: [Number(roll[1]), Number(roll[2])], play: text.slice(roll[0].length) } : undefined;
}

export function turnText(dice: Dice, play: string): string {
  return `${largerFirst(dice).join('')}${play && `: ${play}`}`;
}

function unread({ refusal }: Refused): Read {
  return { facts: [], fault: refusal };
}

function after(state: BackgammonState, facts: readonly BackgammonFact[], read: (state: BackgammonState) => Read): Read {
  const rest = read(facts.reduce(evolve, state));
  return { ...rest, facts: [...facts, ...rest.facts] };
}

function readCubeWord(state: BackgammonState, word: CubeWord): Read {
  const { cube, cubeOffer } = state;
  const seat = toPlay(state);
  const value = cube.value * 2;
  const judged = (fact: BackgammonFact, refused: Refused | null): Read => {
    if (!refused) return { facts: [fact], usual: word };
    return value >= HIGHEST_CUBE ? unread(refused) : { facts: [fact], fault: refused.refusal, stands: true };
  };
  if (state.phase === 'opening') return unread(refuseEntry('opening-roll-first'));
  if (word === 'double')
    return cubeOffer
      ? unread(refuse('answer-the-double'))
      : judged({ type: 'doubled', seat, value }, whyNoDouble(state, seat));
  if (!cubeOffer) return unread(refuse('no-double-offered'));
  if (word === 'beaver') return judged({ type: 'beavered', seat, value: value * 2 }, whyNoBeaver(state));
  if (word === 'take') return { facts: [{ type: 'taken', seat, value }], usual: word };
  return { facts: [{ type: 'dropped', seat }, gameWon(state, otherSeat(seat), 'drop', 1)], usual: word };
}

function readTie({ openingRolls, settings, cube }: BackgammonState, dice: Dice): Read {
  const fact: BackgammonFact =
    openingRolls.length < settings.automaticDoubles
      ? { type: 'doubled-automatically', value: cube.value * 2, dice }
      : { type: 'opening-rolled', dice };
  return { facts: [fact], usual: turnText(dice, '') };
}

function readTurn(state: BackgammonState, dice: Dice, play: string, opener: Seat): Read {
  if (state.cubeOffer) return unread(refuse('answer-the-double'));
  const opening = state.phase === 'opening';
  if (opening && isDouble(dice)) return play ? unread(refuseEntry('opening-roll-first')) : readTie(state, dice);
  const seat = opening ? opener : toPlay(state);
  const [high, low] = largerFirst(dice);
  const roll: BackgammonFact = opening
    ? { type: 'opening-rolled', dice: seat === 0 ? [high, low] : [low, high] }
    : { type: 'rolled', seat, dice };
  if (play === '' && canPlay(state.board, seat, dice)) return { facts: [roll], usual: turnText(dice, '') };
  const read = after(state, [roll], (rolled) => readPlay(rolled, seat, dice, play));
  return read.usual === undefined ? read : { ...read, usual: turnText(dice, read.usual) };
}

export function cubeWordsNow({ cubeOffer }: BackgammonState): readonly CubeWord[] {
  return cubeOffer ? ['take', 'drop', 'beaver'] : ['double'];
}

/** An entry is a roll with its play, a cube action, or the play of a roll that was entered by itself. */
export function readEntry(state: BackgammonState, text: string, opener: Seat): Read {
  if (state.phase === 'game-over') return unread(refuseEntry('entry-after-end'));
  const roll = splitRoll(text);
  const [word, rival] = wordsBegun(text, cubeWordsNow(state));
  const cubeWord = word && !rival ? word : !word && text.length > 2 ? wordsBegun(text, CUBE_WORDS)[0] : undefined;

  const { board, dice, turn } = state;
  if (dice && turn !== null) {
    if (!roll && !cubeWord) return readPlay(state, turn, dice, text);
    // Nobody writes down a play that was forced.
    const [forced, other] = legalPlays(board, turn, dice);
    if (!forced || other) return unread(refuseEntry('play-missing', { dice: formatDice(dice) }));
    return after(state, played(state, turn, forced.steps), (next) => readEntry(next, text, opener));
  }
  if (roll) return readTurn(state, roll.dice, roll.play, opener);
  return cubeWord ? readCubeWord(state, cubeWord) : unread(refuseEntry('unreadable-turn'));
}
