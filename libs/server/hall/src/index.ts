export { RegisterPlayer } from './entry.commands';
export { hallFeature } from './hall.feature';
export { ReportResult } from './report-result.command';
export { AskArbiter } from './request.commands';
export { hallAddresses, ownAddress } from './addresses';
