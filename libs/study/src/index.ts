export { annotationsWith, signed, type SignedNotes } from './annotations';
export { readComment } from './comment-arrows';
export * from './edit';
export { checkNotes, NOTE_LIMITS } from './limits';
export { studyMessages } from './messages';
export {
  ARROW_COLOURS,
  isEmpty,
  joinNotes,
  joinRemarks,
  NO_NOTES,
  type NotedArrow,
  type NotedMove,
  type Notes,
  type Path,
  type Remarks,
} from './notes';
export type { PanelProps } from './panel';
export * from './position';
export { refuseStudy } from './refusals';
export { weave, type Loom } from './weave';
