import type { Node, Rig } from './rig';
import { until } from './until';

/** Stops a node at the worst moment: inside a transaction, holding the row that `lock` selects. */
export function stallHolding(rig: Rig, node: Node, lock: string) {
  return rig.connected(async (client) => {
    const { pid: own } = (await client.query('SELECT pg_backend_pid() AS pid')).rows[0];
    await until(`${node.name} is first in line for the row`, async () => {
      await client.query(`BEGIN; ${lock} FOR UPDATE`);
      // Whoever waits on this session, and not on another waiter, gets the row next.
      const first = await until('someone waits for the row', async () => {
        const waiting = `SELECT application_name AS name FROM pg_stat_activity WHERE $1 = ANY(pg_blocking_pids(pid))`;
        return (await rig.query<{ name: string }>(waiting, [own]))[0];
      }, 20);
      if (first.name === node.name) node.signal('SIGSTOP');
      await client.query('ROLLBACK');
      return first.name === node.name;
    }, 20);
    const holding = `SELECT FROM pg_stat_activity
      WHERE application_name = $1 AND state = 'idle in transaction' AND backend_xid IS NOT NULL`;
    await until('it holds the row', async () => (await rig.query(holding, [node.name])).length > 0, 20);
  });
}
