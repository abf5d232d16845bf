export { copyBlankDatabase } from './blank-database';
export { newLocation, newServerDatabase, scratchFolder } from './locations';
export { schemaFaults } from './schema';
