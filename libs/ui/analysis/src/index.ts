export { analysisCatalogue, type AnalysisMessages } from './messages';
export { AnalysisScreen } from './free/analysis-screen';
export { ReplayScreen } from './replay/replay-screen';
export { Alternatives } from './replay/alternatives';
export { GameChooser } from './replay/game-chooser';
export { PlaybackControls } from './replay/playback-controls';
export { usePlayback, type Place } from './replay/use-playback';
