import { refuser, type Refuse } from '@scorebook/games-core';
import { SERIES_REFUSALS_HU } from './refusals.hu';

const SERIES_REFUSALS = {
  'unsupported-variant': ['rule', 'Scorebook does not play the {kind} variant "{variant}". Choose one of: {variants}.'],
  'games-out-of-range': ['rule', 'A match has from 1 to {most} games.'],
  'position-is-final': ['rule', 'The game is already over in that position. Set up one that can be played on.'],
  'not-your-turn': ['conflict', 'It is not your turn. Wait for your opponent to move.'],
  'no-game-in-play': ['conflict', 'No game is in play.'],
  'unknown-action': [
    'malformed',
    'There is no action "{type}" in this game. Post one from the match’s list of actions.',
  ],
  'move-missing': ['malformed', 'The action needs a "move", as text of at most {longest} characters.'],
  'no-draw-offer': ['conflict', 'There is no draw offer to answer.'],
  'draw-offered-lately': ['conflict', 'You have offered a draw already. Play on before you offer another.'],
  'draw-before-moves': ['rule', 'A draw can be agreed only after each player has made a move.'],
  'no-draw-to-claim': ['rule', 'No rule gives a draw in this position. Play on, or offer one.'],
  'impossible-score': [
    'rule',
    'That score cannot come from {games} game(s). The two numbers add up to at most {games}.',
  ],
  'score-contradicts-winner': [
    'rule',
    'The score does not agree with the result. The winner has more points, and a draw is level.',
  ],
  'games-of-other-players': [
    'rule',
    'Game {game} of the file has other players, another variant or no result. Attach a file with this match alone.',
  ],
} as const;

export const refuse: Refuse<keyof typeof SERIES_REFUSALS> = refuser(SERIES_REFUSALS, SERIES_REFUSALS_HU);
