/** The build puts it beside the bundle. */
export const WORKER_SCRIPT: URL = new URL('database.worker.mjs', import.meta.url);
