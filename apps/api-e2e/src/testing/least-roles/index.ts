import { arena } from './arena';
import { club } from './club';
import { congresses } from './congresses';
import { dates } from './dates';
import { explorer } from './explorer';
import { federation } from './federation';
import { hall } from './hall';
import { ladder } from './ladder';
import { members } from './members';
import { notes } from './notes';
import { notices } from './notices';
import { prizes } from './prizes';
import { proofs } from './proofs';
import { ratings } from './ratings';
import { seasons } from './seasons';
import { audit } from './audit';
import { reviews } from './reviews';
import { operations } from './operations';
import { results } from './results';
import { sheets } from './sheets';
import { site } from './site';
import { teams } from './teams';

const FEATURES: readonly Record<string, string[]>[] = [
  arena,
  club,
  congresses,
  dates,
  explorer,
  federation,
  hall,
  ladder,
  members,
  notes,
  notices,
  prizes,
  proofs,
  ratings,
  seasons,
  audit,
  reviews,
  operations,
  results,
  sheets,
  site,
  teams,
];

/** The least role that may use each route, written out from the table of roles and not from the routes' code. */
export const LEAST_ROLE: Record<string, string[]> = Object.fromEntries(
  ['anyone', 'visitor', 'player', 'arbiter', 'admin'].map((role) => [
    role,
    FEATURES.flatMap((routes) => routes[role] ?? []),
  ]),
);
