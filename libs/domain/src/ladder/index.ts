export { answerChallenge, makeChallenge, type Answer, type ChallengeRequest } from './challenges';
export { ladderOf, openChallenges, type OpenChallenge } from './ladder-state';
export { overdueGames, passLadderTime } from './pass-time';
export { joinLadder, setRung, undoLadderStep } from './rungs';
