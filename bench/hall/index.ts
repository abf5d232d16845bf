export { Client } from '../server/rig/client';
export * as screens from './screens';
export type { Source } from './screens';
export { SimulatedPage } from './simulated-page';
