export * from './commands';
export * from './play';
export { given } from './story';
