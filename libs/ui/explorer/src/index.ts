export { ExplorerPanel } from './lazy-panel';
export { explorerCatalogue } from './messages';
