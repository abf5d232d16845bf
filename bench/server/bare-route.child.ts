import Fastify from 'fastify';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env['DATABASE_URL'], max: 16 });
await pool.query('CREATE TABLE bare_moves (id bigserial PRIMARY KEY, body text NOT NULL)');

const server = Fastify().post('/api/moves', async ({ body }) => {
  const { rows } = await pool.query('INSERT INTO bare_moves (body) VALUES ($1) RETURNING id', [JSON.stringify(body)]);
  return rows[0] as object;
});
console.log(await server.listen({ host: '127.0.0.1', port: 0 }));
