export { writeStream } from './appends';
export { copyBlankDatabase } from './blank-database';
export { closeAtEnd, newLocation, newServerDatabase, scratchFolder } from './locations';
export { schemaFaults } from './schema';
