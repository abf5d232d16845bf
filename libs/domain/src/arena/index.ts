export { setPlaying } from './join';
export { matchesToWatch, noShowsIn, resumeAfterOutage, type Watch } from './no-shows';
export { tickArena, waveAt } from './tick';
