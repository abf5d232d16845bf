export const proofs = { visitor: ['GET checkpoint', 'GET matches/{id}/record', 'GET tournaments/{id}/record'] };
