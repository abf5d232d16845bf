export * from './chain';
export * from './decide';
export * from './links';
export { diceMessages } from './messages';
export * from './throws';
