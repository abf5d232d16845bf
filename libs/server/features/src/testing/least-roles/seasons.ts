export const seasons = {};
