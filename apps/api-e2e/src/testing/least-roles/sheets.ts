export const sheets = {
  arbiter: [
    'GET matches/{id}/sheet',
    'PUT matches/{id}/sheet',
    'PUT matches/{id}/sheet/draft',
    'POST matches/{id}/sheet/reading',
    'POST matches/{id}/sheet/withdrawal',
  ],
};
