export * from '../member/details';
export * from '../member/merge';
export * from '../member/short-name';
export * from '../member/public-text';
