import { spawnSync } from 'node:child_process';

const CHECK_MS = 200;

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code !== 'ESRCH';
  }
}

/** npm runs a script through a shell, which on some systems stays in between. */
function npmProcess() {
  const { stdout } = spawnSync('ps', ['-o', 'ppid=,comm=', '-p', String(process.ppid)], { encoding: 'utf8' });
  const [, grandparent] = /^\s*(\d+)\s+\S*sh\s*$/.exec(stdout ?? '') ?? [];
  return grandparent ? Number(grandparent) : process.ppid;
}

/** That shell passes no signal on, so ending npm would otherwise leave the club running and its port taken. */
export function stopWithNpm(script = 'start') {
  if (process.env.npm_lifecycle_event !== script) return;
  const [parent, npm] = [process.ppid, npmProcess()];
  const watch = setInterval(() => {
    if (process.ppid === parent && isAlive(npm)) return;
    clearInterval(watch);
    // On Windows a signal that is really sent ends the process at once, with no orderly stop.
    if (!process.emit('SIGTERM', 'SIGTERM')) process.kill(process.pid, 'SIGTERM');
  }, CHECK_MS).unref();
}
