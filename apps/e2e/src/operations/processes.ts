import type { StartedProcess } from '../club-process';

/** Gives a function that notes a process, to be ended with the test file. */
export function endAfterAll() {
  const started: StartedProcess[] = [];
  afterAll(() => Promise.all(started.map((each) => each.end())));
  return <Started extends StartedProcess>(process: Started) => (started.push(process), process);
}

/** Throws on a line that is not JSON. */
export function logOf(node: StartedProcess): Record<string, unknown>[] {
  return node
    .output()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Asks the monitor port, and gives the status and the body, as "200 live\n". */
export function monitorOf(node: StartedProcess) {
  const [, port] = /metrics are on port (\d+)/.exec(node.output())!;
  return async (path: string) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`);
    return `${response.status} ${await response.text()}`;
  };
}
