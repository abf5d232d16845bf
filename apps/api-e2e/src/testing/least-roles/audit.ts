export const audit = {
  visitor: ['GET audit', 'GET audit/{position}', 'GET matches/{id}/audit', 'GET matches/{id}/dice', 'GET dice'],
  arbiter: ['POST matches/{id}/rulings'],
};
