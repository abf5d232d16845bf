export * from './import';
export { recordRuleMessages } from './messages';
export * from './result';
export * from './sheet';
