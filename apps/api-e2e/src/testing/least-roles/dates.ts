export const dates = { arbiter: ['PUT matches/{id}/date'] };
