export { hallFeature } from './hall.feature';
export { TakePlayerStep, type PlayerStep } from './player-step.command';
export { ReportResult } from './report-result.command';
