export * from '../member/age-groups';
export * from '../member/details';
export * from '../member/identity';
export * from '../member/merge';
export * from '../member/namesakes';
export * from '../member/refusals';
export * from '../member/short-name';
