export { readKey, readReceipt, type Expectations } from './expectations';
export type { Fault } from './fault';
export type { MatchOutcome, TournamentOutcome } from './replay/outcomes';
export type { Statement } from './statements';
export { verify, type Sound, type Verdict } from './verify';
