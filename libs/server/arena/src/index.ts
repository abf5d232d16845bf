export { arenaFeature } from './arena.feature';
