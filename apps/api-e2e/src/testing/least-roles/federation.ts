export const federation = {
  arbiter: [
    'GET rating-lists',
    'POST rating-lists',
    'PATCH rating-lists/{id}',
    'DELETE rating-lists/{id}',
    'GET rating-lists/players',
    'GET rating-lists/refresh',
    'POST rating-lists/refresh',
    'GET people/{id}/federation',
    'PATCH federation-details',
    'GET tournaments/{id}/rating-report',
    'GET tournaments/{id}/rating-report/download',
    'POST tournaments/{id}/fide-ratings',
  ],
};
