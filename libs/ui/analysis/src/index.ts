export { analysisCatalogue } from './messages';
export { ReplayScreen } from './replay/replay-screen';
