export const proofs = {
  visitor: ['GET checkpoint', 'GET checkpoint/growth', 'GET matches/{id}/record', 'GET tournaments/{id}/record'],
};
