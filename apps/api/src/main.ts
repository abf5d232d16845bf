import {
  Club,
  configFromEnvironment,
  noteMissingAdmin,
  readEnvironment,
  reportingFaults,
  requireServerDatabase,
  runUntilStopped,
} from '@scorebook/server';
import { startLog } from '@scorebook/server-kernel';

// Serves HTTP alone. Its tables move on only while a worker runs on the same database.
await reportingFaults(async () => {
  const { HOST, PORT, SCOREBOOK_LOG_FORMAT: format = 'json', SCOREBOOK_LOG_LEVEL: level } = readEnvironment();
  startLog({ service: 'api', format, level });
  const club = await Club.open(requireServerDatabase(), configFromEnvironment(import.meta.url));
  await runUntilStopped(club, async () => {
    await noteMissingAdmin(club);
    console.log(`Scorebook is running at http://${HOST}:${await club.listen(PORT, HOST)} as an api node.`);
  });
});
