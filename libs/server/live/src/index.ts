export { Listeners } from './listeners';
export { liveFeature } from './live.feature';
export { LiveModule } from './live.module';
