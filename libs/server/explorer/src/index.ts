export { explorerFeature } from './explorer.feature';
export { EXPLORER } from './explorer.projection';
