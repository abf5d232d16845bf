export { practiceFeature } from './practice.feature';
