import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { LaunchError } from './program.mjs';

/**
 * Starts a service, and removes it afterwards. With a command on the command line it runs that, with the service's
 * `variables` set. Without one it prints them, and runs until Ctrl+C.
 */
export async function launch(create, { onStarted } = {}) {
  const interrupted = new Promise((resolve) =>
    ['SIGINT', 'SIGTERM', 'SIGHUP'].forEach((signal) => process.on(signal, resolve)),
  );
  let service;
  try {
    // Out of reach of the terminal's Ctrl+C, so that things stop in order.
    service = await create({ detached: true });
    if (await Promise.race([service.start().then(() => false), interrupted])) return;
    const [command, ...args] = process.argv.slice(2);
    if (command) {
      const child = spawn(command, args, { stdio: 'inherit', env: { ...process.env, ...service.variables } });
      void interrupted.then((signal) => child.kill(signal));
      process.exitCode = (await once(child, 'exit'))[0] ?? 1;
    } else {
      for (const [name, value] of Object.entries(service.variables)) console.log(`${name}=${value}`);
      onStarted?.(service);
      await interrupted;
    }
  } catch (error) {
    console.error(error instanceof LaunchError ? error.message : error);
    process.exitCode = 2;
  } finally {
    await service?.remove();
  }
}
