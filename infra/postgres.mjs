#!/usr/bin/env node
// Starts a throwaway PostgreSQL server on loopback, and removes it afterwards.
//   node infra/postgres.mjs                 prints DATABASE_URL=… and runs until Ctrl+C
//   node infra/postgres.mjs COMMAND [ARGS]  runs the command with DATABASE_URL set
import { launch } from './local/launcher.mjs';
import { postgresServer } from './local/postgres-server.mjs';

await launch(postgresServer);
