import {
  Club,
  configFromEnvironment,
  readEnvironment,
  reportingFaults,
  requireServerDatabase,
  runUntilStopped,
} from '@scorebook/server';
import { startLog } from '@scorebook/server-kernel';

await reportingFaults(async () => {
  const { SCOREBOOK_LOG_FORMAT: format = 'json', SCOREBOOK_LOG_LEVEL: level } = readEnvironment();
  startLog({ service: 'worker', format, level });
  const club = await Club.open(requireServerDatabase(), configFromEnvironment(import.meta.url, { pages: false }));
  await runUntilStopped(club, async () => {
    await club.work({ separate: true });
    console.log('The worker is following the log.');
  });
});
