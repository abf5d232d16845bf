import { fileURLToPath } from 'node:url';
import { kafkaBroker } from './kafka-broker.mjs';
import { postgresServer } from './postgres-server.mjs';
import { freePort, Program, startAll } from './program.mjs';

const READY = { api: /running at http/, worker: /following the log/ };

export { kafkaBroker, postgresServer };

export const builtProgram = (path) => fileURLToPath(new URL(`../../dist/${path}`, import.meta.url));

/** A throwaway PostgreSQL server, Kafka broker, two api nodes and two workers, all on loopback. */
export async function localCluster({ detached = false, firstPort, env = {}, onOutput } = {}) {
  const postgres = await postgresServer({ detached });
  const kafka = await kafkaBroker({ detached }).catch(async (error) => {
    await postgres.remove();
    throw error;
  });
  const variables = { ...postgres.variables, ...kafka.variables };

  async function node(app, index) {
    const name = `${app}-${index + 1}`;
    const [port, monitorPort] = [firstPort ? firstPort + index : await freePort(), await freePort()];
    const addresses = {
      HOST: '127.0.0.1',
      PORT: String(port),
      SCOREBOOK_MONITOR_HOST: '127.0.0.1',
      SCOREBOOK_MONITOR_PORT: String(monitorPort),
    };
    const program = new Program(name, process.execPath, [builtProgram(`${app}/main.mjs`)], {
      detached,
      env: { ...process.env, ...env, ...variables, ...addresses, PGAPPNAME: name },
      ready: READY[app],
      onOutput: (text) => onOutput?.(name, text),
    });
    return Object.assign(program, { url: `http://127.0.0.1:${port}`, monitorUrl: `http://127.0.0.1:${monitorPort}` });
  }

  const apis = [await node('api', 0), await node('api', 1)];
  const workers = [await node('worker', 0), await node('worker', 1)];
  let removed = false;
  return {
    postgres,
    kafka,
    apis,
    workers,
    variables,
    async start() {
      await startAll([postgres, kafka]);
      if (!removed) await startAll([...apis, ...workers]);
    },
    async remove() {
      removed = true;
      await Promise.all([...apis, ...workers].map((each) => each.stop()));
      await Promise.all([postgres.remove(), kafka.remove()]);
    },
  };
}
