// Screens are imported file by file, so that each route loads only its own.
export { App } from './shell/app';
