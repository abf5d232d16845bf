export { Listeners } from './stream/listeners';
export { liveFeature } from './live.feature';
export { LiveModule } from './live.module';
export type { LiveView } from './views/live-view';
export { LiveViews } from './views/live-views';
