export { MatchNames } from './match-names';
export { resultsCatalogue, type ResultsMessages } from './messages';
export { countedOutcome, hasDraws, latestOutcome, sameOutcome, useOutcomeText, type Outcome } from './outcome';
export { PlayedOnField } from './played-on-field';
export { ResultDialog, type Way } from './result-dialog';
export { correctionOf, DependentsField, ReasonField } from './ruling-fields';
export { NO_SCORE, ScoreFields, scoreOf } from './score-fields';
export { useReportText } from './use-report-text';
