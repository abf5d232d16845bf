export { AnswerChallenge, MakeChallenge } from './challenge.commands';
export { ladderFeature } from './ladder.feature';
export { JoinLadder } from './rung.commands';
