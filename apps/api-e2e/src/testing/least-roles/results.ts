export const results = {
  player: ['POST results', 'GET results/waiting', 'POST results/{id}/answer'],
  arbiter: ['PUT results/{id}'],
};
