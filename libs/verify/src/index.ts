export { readKey, readReceipt, type Expectations, type KeptReceipt } from './expectations';
export type { Fault } from './fault';
export type { MatchOutcome, TournamentOutcome } from './replay/outcomes';
export type { Statement } from './statements';
export { verify, type Failed, type Sound, type Verdict } from './verify';
