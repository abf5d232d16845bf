export { studyMessages } from './messages';
export type { PanelProps } from './panel';
export * from './position';
