import { refuser, type Refuse } from '@scorebook/games-core';

export const DOMAIN_REFUSALS = {
  'unknown-game': ['rule', 'Scorebook does not know the game "{kind}". Choose one of: {kinds}.'],
  'same-player-twice': ['rule', 'A player is listed twice. List each player once.'],
  'not-your-match': ['forbidden', 'You can only start a match that you play in. Ask an arbiter to pair others.'],
  'not-in-match': ['forbidden', 'That member does not play in this match.'],
  'acting-for-another': ['forbidden', 'You can only act for yourself.'],
  'acting-for-opponent': ['forbidden', 'Nobody may act for their own opponent.'],
  'ruling-on-own-match': ['forbidden', 'You played this match online, so another arbiter has to rule on it.'],
  'match-over': ['conflict', 'This match is over, so nothing more can be played in it.'],
  'match-not-begun': ['conflict', 'Play has not begun. Both players have to be ready first.'],
  'already-ready': ['conflict', 'You are ready already. Play begins when your opponent is.'],
  'not-a-challenge': ['conflict', 'Only an open challenge can be declined. To give up this match, concede it.'],
  'stale-version': [
    'conflict',
    'The match has moved on since version {version}; it is now at {current}. Look at the position again and repeat the action.',
  ],
  'bad-seed': ['malformed', 'A dice seed is 1 to 128 letters, digits or the signs + / = . _ -.'],
  'match-untimed': ['conflict', 'This match has no clock.'],
  'time-is-up': ['conflict', 'The time ran out before this reached the server.'],
  'clock-paused': ['conflict', 'The clocks are paused. Play goes on once they have been started again.'],
  'clock-not-paused': ['conflict', 'The clocks are not paused.'],
  'clock-not-running': ['conflict', 'No clock is running, so there is nothing to pause.'],
  'match-not-over': ['conflict', 'Finish this match before asking for a rematch.'],
  'no-half-points': ['rule', 'This game has no half points. Give the score in whole numbers.'],
  'reason-needed': ['rule', 'This changes a result or overrules a match in play. Give a reason.'],
  'already-played-online': [
    'conflict',
    'This match was played online and has its record. Correct its result instead of attaching a file.',
  ],
  'file-of-other-game': [
    'rule',
    'The file holds {found}, but this match is {expected}. Choose the file of this match.',
  ],
  'file-of-other-length': [
    'rule',
    'The file holds a match of length {found}, but this one has length {expected}. Choose the file of this match, or enter the result.',
  ],
  'file-without-result': [
    'rule',
    'The record in the file stops before the match is decided. Enter the result first, then attach the file.',
  ],

  'unknown-format': ['rule', 'There is no tournament format "{format}". Choose one of: {formats}.'],
  'too-few-players': ['rule', 'A tournament needs at least 2 players.'],
  'too-many-lengths': ['rule', 'There are {given} match lengths for {rounds} rounds. Give at most one for each round.'],
  'tournament-started': ['conflict', 'The tournament has started, so its set-up can no longer change.'],
  'nothing-to-pair': ['conflict', 'There is no round to pair. In a knockout the winners advance by themselves.'],
  'fixture-not-found': ['missing', 'This tournament has no such match.'],
  'fixture-not-open': ['conflict', 'This match is still waiting for its players. Enter the earlier results first.'],
  'fixture-is-bye': ['conflict', 'This is a bye, which has no result to enter.'],
  'winner-not-in-fixture': ['rule', 'The winner has to be one of the two players of this match.'],
  'knockout-needs-winner': [
    'rule',
    'A knockout match cannot be drawn. Have the players decide it, and name the winner.',
  ],

  'own-admin-role': [
    'rule',
    'You cannot remove your own admin rights. Ask another admin, so that the club always has one.',
  ],
} as const;

export const refuse: Refuse<keyof typeof DOMAIN_REFUSALS> = refuser(DOMAIN_REFUSALS);
