export { readKey, readReceipt, type Expectations } from './expectations';
export type { Fault } from './fault';
export { verifyMessages } from './messages';
export type { MatchOutcome, TournamentOutcome } from './replay/outcomes';
export type { Remark } from './replay/pairings/remarks';
export { verify, type Sound, type Verdict } from './verify';
