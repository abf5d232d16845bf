export { setPlaying } from './join';
export { matchesToWatch, resumeAfterOutage } from './no-shows';
export { tickArena } from './tick';
