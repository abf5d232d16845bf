export const site = {
  visitor: [
    'GET verifier',
    'GET tournaments/{id}/embed',
    'GET ratings/{kind}/{variant}/embed',
    'GET seasons/{id}/embed',
  ],
  arbiter: ['GET site/download', 'GET club/embedding'],
  admin: ['PUT club/embedding'],
};
