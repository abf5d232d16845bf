import { refuser, type Refuse } from '@scorebook/games-core';
import { DRAUGHTS_REFUSALS_HU } from './refusals.hu';

const DRAUGHTS_REFUSALS = {
  'unknown-option': ['malformed', 'There is no option "{option}". The options are {known}.'],
  'bad-switch-option': ['malformed', 'The option {option} must be true or false.'],
  'bad-number-option': ['malformed', 'The option {option} must be a whole number from 0 to {most}.'],
  'ballot-needs-english': ['rule', 'The three-move ballot belongs to English draughts. Switch it off for this game.'],
  'ballot-with-position': ['rule', 'A ballot starts from the usual position. Leave out the ballot or the position.'],
  'draw-moves-fixed': ['rule', 'The rules of this variant fix when a game is drawn. Leave out drawMoves.'],
  'bad-depth': ['malformed', 'The depth must be a whole number from 0 to {most}.'],

  'bad-fen': ['malformed', 'A position is the side to move and a list for each colour, such as B:W18,24,K10:B12,K22.'],
  'bad-fen-entry': ['malformed', '"{entry}" in the position cannot be read. Write a piece as 18, K10, c3 or 31-50.'],
  'square-used-twice': ['rule', 'The position puts two different pieces on {square}. Keep one of them.'],
  'too-many-pieces': ['rule', 'A side has at most {most} pieces in this variant. Take some off.'],
  'no-columns': ['rule', 'Pieces are stacked only in Bashni and Lasca. Leave out the brackets.'],
  'misplaced-parachutist': [
    'rule',
    'No parachutist can stand on {square}. They wait on the opponent’s back row, in parachute draughts only.',
  ],

  'unreadable-draughts-move': ['malformed', 'The move cannot be read. Write its squares, such as {example}.'],
  'no-such-square': ['rule', 'This board has no playing square "{square}".'],
  'empty-square': ['rule', 'There is no piece on {square}.'],
  'opponents-piece': ['rule', 'The piece on {square} is your opponent’s. Move one of your own.'],
  'parachutist-waits': ['rule', 'The parachutist on {square} moves only by jumping an enemy piece next to it.'],
  'square-occupied': ['rule', '{square} is occupied. A piece lands on an empty square.'],
  'man-moves-forward': ['rule', 'The man on {square} may not move backward.'],
  'out-of-reach': ['rule', 'The piece on {from} cannot go to {to} that way.'],
  'capture-compulsory': ['rule', 'A capture is compulsory. Capture with the piece on {squares}.'],
  'capture-most': ['rule', 'You must take as many pieces as you can, which is {most}. Capture from {squares}.'],
  'king-must-capture': ['rule', 'A king that can capture goes before a man. Capture with the king on {squares}.'],
  'capture-goes-on': ['rule', 'A capture goes on for as long as the piece can jump, as in {move}.'],
  'no-move-from-file': ['rule', 'No piece on the {file}-file has a legal move to {to}.'],
  'ambiguous-capture': ['rule', 'That fits more than one capture. Give the route: {choices}.'],
} as const;

export const refuse: Refuse<keyof typeof DRAUGHTS_REFUSALS> = /* @__PURE__ */ refuser(
  DRAUGHTS_REFUSALS,
  DRAUGHTS_REFUSALS_HU,
);

/** As much of someone's input as a refusal repeats. */
export function quoted(text: string): string {
  return text.slice(0, 40);
}
