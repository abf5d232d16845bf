export const prizes = {};
