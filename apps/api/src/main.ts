import {
  Club,
  configFromEnvironment,
  reportingFaults,
  requireServerDatabase,
  runUntilStopped,
} from '@scorebook/server';

// Serves HTTP alone. Its tables move on only while a worker runs on the same database.
await reportingFaults(async () => {
  const club = await Club.open(requireServerDatabase(), configFromEnvironment(import.meta.url));
  const host = process.env.HOST ?? '127.0.0.1';
  const port = await club.listen(Number(process.env.PORT ?? 3000), host).catch(async (error: unknown) => {
    await club.close();
    throw error;
  });
  console.log(`Scorebook is running at http://${host}:${port}`);
  await runUntilStopped(club);
});
