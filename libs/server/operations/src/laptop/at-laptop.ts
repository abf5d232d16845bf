import { isAtLaptop, type ClubConfig } from '@scorebook/server-kernel';
import type { FastifyRequest } from 'fastify';
import { laptopRefusal } from '../refusals';

/** A session can be overheard on a hall's network, so the laptop's files and process answer only to the laptop. Gives its data directory. */
export function requireLaptop({ raw }: FastifyRequest, config: ClubConfig): string {
  if (!config.dataDirectory || !isAtLaptop(raw, config)) throw laptopRefusal('not-at-laptop');
  return config.dataDirectory;
}

export function requireRealClub(request: FastifyRequest, config: ClubConfig): string {
  const directory = requireLaptop(request, config);
  if (config.demo) throw laptopRefusal('not-in-demo');
  return directory;
}
