import '@fontsource-variable/inter/index.css';
import './tokens.css';
import './base.css';

export * from './badge';
export * from './button';
export * from './card';
export * from './class-names';
export * from './data-table';
export * from './dialog';
export * from './field';
export * from './file-drop';
export * from './layout';
export * from './notice';
export * from './placeholder';
export * from './segmented';
export * from './tap-shield';
