import { refuser, type Refuse } from '@scorebook/games-core';
import { DOMAIN_REFUSALS_HU, DOMAIN_TERMS_HU } from './refusals.hu';

const DOMAIN_REFUSALS = {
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
  'too-many-players': ['rule', 'This format takes at most {most} players.'],
  'too-many-rounds': ['rule', 'A Swiss has at most {most} rounds.'],
  'unknown-tiebreak': ['rule', 'There is no tie-break "{code}". Choose from: {codes}.'],
  'tiebreak-not-for-round-robin': [
    'rule',
    '{code} cannot separate players in a round robin, where everyone has the same opponents. Choose another tie-break.',
  ],
  'scoring-out-of-order': [
    'rule',
    'A win has to be worth more than a draw, a draw no less than a loss, and a bye no more than a win.',
  ],
  'acceleration-needs-scoring': ['rule', 'Baku acceleration needs a draw worth half a win, and nothing for a loss.'],
  'not-in-this-format': ['conflict', 'That does not apply to a tournament of this format.'],
  'not-running': ['conflict', 'The tournament is not running. Before the start, change its set-up instead.'],
  'rule-change-needs-reason': [
    'rule',
    'This changes how places are decided after play has begun. Give a reason; everyone will see it.',
  ],
  'rounds-already-played': [
    'rule',
    '{played} rounds have been published already. Plan at least that many, or void the last one first.',
  ],

  'already-entered': [
    'conflict',
    'This player is in the tournament already. If they withdrew, bring them back instead.',
  ],
  'not-entered': ['rule', 'That player is not in this tournament.'],
  'no-place-left': ['conflict', 'The draw has no free place left for a late entry.'],
  'match-at-table': [
    'conflict',
    'This late entry would call off the match at table {table}. If that has not begun, agree to call it off.',
  ],
  'disqualification-needs-reason': ['rule', 'Give a reason for disqualifying a player, or for taking that back.'],
  'no-such-round': ['missing', 'There is no such round. This tournament has {rounds}.'],
  'already-paired': ['conflict', 'The player is paired in that round. Change its pairing first.'],
  'bye-limit': [
    'rule',
    'A player may have at most {most} half-point bye(s) in this tournament. Give a zero-point bye instead.',
  ],

  'nothing-to-pair': ['conflict', 'There is no round to pair. In a bracket the winners advance by themselves.'],
  'no-rounds-left': ['conflict', 'All the rounds have been paired.'],
  'round-unfinished': [
    'conflict',
    '{missing} game(s) still have no result. Enter those, or adjourn them, before the next round.',
  ],
  'no-round-published': ['conflict', 'There is no current round to pair again.'],
  'not-the-latest-round': ['conflict', 'Only the latest round can be voided. Void the rounds after it first.'],
  'too-few-present': [
    'conflict',
    'The pairing has no game. Bring players back, pair them by hand, or finish the tournament.',
  ],
  'no-draft': ['missing', 'There is no draft pairing. Pair the round first.'],
  'draft-outdated': ['conflict', 'Results or entries have changed since this draft was made. Pair the round again.'],
  'player-not-present': [
    'rule',
    'The pairing has a player who is not due to play this round. Take them out, or bring them back first.',
  ],
  'game-already-begun': [
    'conflict',
    'A game that has begun or has a result stays in the pairing. Undo its result first, or void the round.',
  ],
  'amendment-needs-reason': ['rule', 'This changes a published pairing. Give a reason.'],
  'broken-rule-needs-reason': ['rule', 'This pairing breaks a rule. Give a reason to publish it all the same.'],
  'games-unfinished': [
    'conflict',
    '{missing} game(s) have no result yet. Each needs a result or a ruling before the tournament can finish.',
  ],

  'fixture-not-found': ['missing', 'This tournament has no such match. If its round was paired again, reload.'],
  'fixture-not-open': [
    'conflict',
    'This match is still waiting for its players or its round. Enter the earlier results first.',
  ],
  'fixture-is-bye': ['conflict', 'This is a bye or was cancelled, so it has no result to enter.'],
  'fixture-has-result': ['conflict', 'This match has a result already. Undo it first.'],
  'board-changed': [
    'conflict',
    'Someone else has changed this board since you looked. Check it, and enter yours again if it is still right.',
  ],
  'winner-not-in-fixture': ['rule', 'The winner has to be one of the two players of this match.'],
  'replay-begun': ['conflict', 'The replay of this drawn match has begun, so the draw stands.'],
  'forfeit-with-score': ['rule', 'A forfeit has no score. Leave it out.'],
  'colours-on-record': ['conflict', 'This match has moves on record, and they say who had which colour.'],
  'nothing-to-undo': ['conflict', 'There is no entry to undo on this board. Correct its result instead.'],
  'later-matches-begun': [
    'conflict',
    'Later matches rest on this result and have begun. Choose to void them, or name a winner instead.',
  ],

  'round-not-published': ['conflict', 'Round {round} is not published yet. Publish it, and then announce its start.'],
  'end-before-start': ['rule', 'A round has to end after it starts. Give a start, and a later end.'],
  'not-a-hall-address': ['rule', 'The club cannot be reached at that address. Choose one from the list.'],
  'played-in-future': ['rule', 'The day {day} is still to come. Give the day on which the game was played.'],
  'played-too-long-ago': ['rule', 'The day {day} is too long ago. Give the year with all four digits.'],
  'too-few-remain': ['conflict', 'Fewer than two of the listed players are still members. Change the list of players.'],
  'no-check-in': ['conflict', 'This tournament has no registration. Its arbiter chooses the players.'],
  'check-in-over': [
    'conflict',
    'The tournament has started, so check-in is over. An arbiter can still enter a late-comer.',
  ],
  'too-few-checked-in': ['conflict', 'Only {count} checked in so far. Check in at least two players, and then start.'],
  'not-your-entry': ['forbidden', 'Only an arbiter may do this for another player.'],
  'not-your-game': ['forbidden', 'Only the two players of this game may do this.'],
  'result-stands': ['conflict', 'This game has a result already. If it is wrong, call the arbiter.'],
  'result-disputed': [
    'conflict',
    'The two reports differ, so the arbiter decides this result. Go to the desk together.',
  ],
  'played-online': ['conflict', 'This match is being played online, and its result arrives by itself.'],
  'bye-too-late': ['conflict', 'Round {round} is paired already. Ask for a later round, or call the arbiter.'],
  'bye-given': ['conflict', 'You already have a bye in round {round}.'],
  'entry-disqualified': ['conflict', 'A disqualified player cannot change their entry. Speak to the arbiter.'],
  'request-not-found': ['missing', 'That request has been answered or taken back.'],
  'date-passed': ['rule', 'That time has passed. Choose one that is still to come.'],
  'date-after-deadline': [
    'rule',
    'This match is due by {day}. Choose an earlier time, or ask the organiser to extend it.',
  ],
  'too-many-requests': [
    'throttled',
    'That was too many requests in a short time. Wait {minutes} min, or go to the desk.',
  ],
  'desk-is-full': ['throttled', 'Too many people are waiting to be let in. Go to the desk.'],
  'join-request-gone': ['missing', 'This request to join has been answered or has expired. Ask again from the phone.'],
  'sign-in-of-official': ['forbidden', 'Only an admin may hand out the sign-in of an arbiter or an admin.'],

  'own-admin-role': [
    'rule',
    'You cannot remove your own admin rights. Ask another admin, so that the club always has one.',
  ],
} as const;

export const refuse: Refuse<keyof typeof DOMAIN_REFUSALS> = refuser(
  DOMAIN_REFUSALS,
  DOMAIN_REFUSALS_HU,
  DOMAIN_TERMS_HU,
);
