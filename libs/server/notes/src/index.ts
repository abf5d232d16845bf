export { notesFeature } from './notes.feature';
