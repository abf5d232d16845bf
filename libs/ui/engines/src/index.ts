export { LinesPanel } from './lines/lines-panel';
export { NoEngine } from './lines/no-advice';
export { enginesCatalogue } from './messages';
export { PracticeScreen } from './practice/practice-screen';
export { EnginesScreen } from './programs/engines-screen';
export { RetryLinks } from './retry/retry-links';
export { RetryScreen } from './retry/retry-screen';
