export const congresses = {
  visitor: ['GET congresses', 'GET congresses/{id}'],
  arbiter: ['POST congresses', 'PUT congresses/{id}', 'DELETE congresses/{id}'],
};
