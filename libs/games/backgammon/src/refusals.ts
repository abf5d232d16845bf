import { refuser, type Refuse } from '@scorebook/games-core';
import { BACKGAMMON_REFUSALS_HU } from './refusals.hu';

const BACKGAMMON_REFUSALS = {
  'unknown-variant': ['rule', 'Backgammon has one variant, "standard". Choose that or name none.'],
  'no-set-up-position': ['rule', 'A backgammon match starts from the usual position. Leave the position out.'],
  'bad-match-length': ['rule', 'A match runs to between 1 and {most} points. Use 0 for unlimited play.'],
  'unknown-option': ['malformed', 'There is no option "{option}". The options are {known}.'],
  'bad-switch-option': ['malformed', 'The option {option} must be true or false.'],
  'bad-number-option': ['malformed', 'The option {option} must be a whole number from 0 to {most}.'],
  'option-needs-unlimited-play': ['rule', 'The option {option} is for unlimited play. Drop it or set the length to 0.'],

  'unknown-action': ['malformed', 'Backgammon has no such action. Choose one of those that the match lists.'],
  'move-missing': ['malformed', 'A move needs its steps as text, such as "24/18 13/11".'],
  'bad-resignation-level': ['malformed', 'The level must be 1 (a single game), 2 (a gammon) or 3 (a backgammon).'],
  'match-over': ['conflict', 'The match is over, so nothing more can be played.'],
  'not-your-turn': ['conflict', 'It is not your turn. Wait for your opponent.'],
  'no-game-in-play': ['conflict', 'No game is being played. Wait for the next one to start.'],
  'game-in-play': ['conflict', 'That is possible only between the games of unlimited play. Finish this game first.'],
  'already-ready': ['conflict', 'You are ready already. The next game starts once your opponent is.'],
  'roll-first': ['conflict', 'The dice have not been rolled. Roll before you move.'],
  'already-rolled': ['conflict', 'The dice have been rolled. Play them first.'],
  'answer-the-double': ['conflict', 'A double is on offer. Take it or drop it first.'],
  'no-double-offered': ['conflict', 'No double is on offer, so there is nothing to answer.'],
  'resignation-pending': ['conflict', 'A resignation is on offer. It must be accepted or declined first.'],
  'no-resignation-offered': ['conflict', 'Your opponent has not offered to resign, so there is nothing to answer.'],
  'resignation-level-differs': ['conflict', 'The resignation on offer is of level {level}. Accept that or decline it.'],
  'resignation-repeated': ['rule', 'That offer has just been declined. Offer another level or play on.'],

  'double-in-crawford': ['rule', 'Nobody may double in the Crawford game.'],
  'double-by-non-owner': ['rule', 'Only the player who owns the cube may double.'],
  'dead-cube': ['rule', 'The cube is dead: its present value already wins the match for the doubler.'],
  'cube-limit': ['rule', 'The cube cannot go above {most}.'],
  'beaver-in-match': ['rule', 'Beavers are not allowed in match play. A double is taken or dropped.'],
  'beavers-off': ['rule', 'This session is played without beavers. A double is taken or dropped.'],
  'no-raccoons': ['rule', 'A beaver cannot be redoubled. Take it or drop it.'],

  'unreadable-play': ['malformed', 'The play cannot be read. Write steps such as "24/18 13/11", "bar/22" or "6/off".'],
  'ambiguous-play': ['rule', 'The play could be {first} or {second}. Name the point where the checker stops over.'],
  'wrong-direction': ['rule', '{step} does not go forwards. Checkers move from higher points to lower ones.'],
  'no-checker': ['rule', 'There is no checker to play {step}.'],
  'moved-while-on-bar': ['rule', 'Every checker on the bar must enter before anything else moves.'],
  'blocked-point': ['rule', 'The {point}-point is closed. A checker may neither land nor stop over there.'],
  'early-bearoff': ['rule', 'All checkers must be in the home board before any is borne off.'],
  'higher-checker-first': ['rule', '{step} needs the exact number while a checker stands on a higher point.'],
  'die-not-played': ['rule', 'Every die that can be played must be. The roll {dice} allows {required} here.'],
  'smaller-die': ['rule', 'Only one of the two dice can be played, so it must be the larger, the {die}.'],
  'wrong-distance': ['rule', 'The steps do not fit the roll {dice}. Each die moves one checker by its number.'],

  'no-draws': ['rule', 'A backgammon match cannot be drawn. Name the winner.'],
  'bad-score': ['malformed', 'A score is two whole numbers, neither below 0.'],
  'winner-short-of-length': ['rule', 'The winner of this match has at least {length} points. Check the score.'],
  'loser-reached-length': ['rule', 'The loser of this match has fewer than {length} points. Check the score.'],
  'score-contradicts-winner': ['rule', 'The player with more points wins, and a level score is a draw. Check both.'],

  'bad-position-id': ['malformed', 'A Position ID is 14 characters of Base64, such as 4HPwATDgc/ABMA.'],
  'bad-match-id': ['malformed', 'That is not a Match ID, which is 12 characters of Base64, such as cAkAAAAAAAAA.'],
  'bad-xgid': ['malformed', 'An XGID is a board of 26 characters and nine more fields, joined by colons.'],
  'impossible-position': ['rule', 'The position has more than 15 checkers a side, or both sides on one point.'],
  'bad-dice': ['malformed', 'Give the dice as two digits from 1 to 6, such as "53".'],
} as const;

type BackgammonRefusalCode = keyof typeof BACKGAMMON_REFUSALS;

export const refuse: Refuse<BackgammonRefusalCode> = /* @__PURE__ */ refuser(
  BACKGAMMON_REFUSALS,
  BACKGAMMON_REFUSALS_HU,
);
