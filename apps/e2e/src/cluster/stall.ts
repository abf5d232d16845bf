import type { Node, Rig } from './rig';
import { until } from './until';

const LOOK_MS = 20;

/** Stops a node at the worst moment: inside a transaction, holding the row that `lock` selects. */
export function stallHolding(rig: Rig, node: Node, lock: string) {
  return rig.connected(async (client) => {
    const { pid: own } = (await client.query('SELECT pg_backend_pid() AS pid')).rows[0];

    // Whoever waits on this session, and not on another waiter, gets the row next.
    async function nextInLine() {
      const waiting = `SELECT pid, application_name AS name FROM pg_stat_activity WHERE $1 = ANY(pg_blocking_pids(pid))`;
      return (await rig.query<{ pid: number; name: string }>(waiting, [own]))[0];
    }

    async function stateAfterStatement(pid: number) {
      const [session] = await rig.query<{ state: string }>(`SELECT state FROM pg_stat_activity WHERE pid = $1`, [pid]);
      return session?.state === 'active' ? null : (session?.state ?? 'gone');
    }

    async function attempt() {
      await client.query(`BEGIN; ${lock} FOR UPDATE`);
      const { pid, name } = await until('someone waits for the row', nextInLine, LOOK_MS);
      if (name === node.name) node.signal('SIGSTOP');
      await client.query('ROLLBACK');
      if (name !== node.name) return false;
      // A commit of a single statement needs nothing more from its process, and so lets the row go.
      const state = await until('its statement ends', () => stateAfterStatement(pid), LOOK_MS);
      if (state !== 'idle in transaction') node.signal('SIGCONT');
      return state === 'idle in transaction';
    }

    await until(`${node.name} is stopped with the row`, attempt, LOOK_MS);
  });
}
