export { federationFeature } from './federation.feature';
