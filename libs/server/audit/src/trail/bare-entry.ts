import type { AuditEntry } from '@scorebook/contracts';
import { belongsTo, idOf, member, season } from '@scorebook/domain';
import type { StoredEvent } from '@scorebook/event-store';

/** An entry as it is stored: with ids where the answer has names, and a key where it has a reason. */
export interface BareEntry extends Pick<
  AuditEntry,
  'position' | 'type' | 'at' | 'params' | 'ownMatch' | 'reported' | 'match' | 'fixture'
> {
  readonly by: string;
  readonly onBehalfOf: string | null;
  readonly people: Readonly<Record<string, string>>;
  readonly note: string | null;
  readonly tournament: string | null;
  readonly season: string | null;
}

export type Params = AuditEntry['params'];

/** Ids, keys and seeds, which no sentence shows. */
const OPAQUE = [
  'note',
  'notes',
  'import',
  'player',
  'opponent',
  'partner',
  'entrant',
  'follows',
  'winner',
  'advances',
  'into',
  'duplicate',
  'match',
  'lot',
  'nextLot',
  'seed',
  'commitment',
  'chain',
  'link',
];

/**
 * An event's simple fields as message parameters. Flags and null become `true`, `false` and `none`, for ICU `select`.
 */
export function plainFields(data: object): Params {
  const params: Params = {};
  for (const [name, value] of Object.entries(data) as [string, unknown][]) {
    if (OPAQUE.includes(name)) continue;
    if (value === null) params[name] = 'none';
    else if (typeof value === 'boolean') params[name] = String(value);
    else if (typeof value === 'string' || typeof value === 'number') params[name] = value;
  }
  return params;
}

export function peopleByRole(parts: Readonly<Record<string, string | null | undefined>>): BareEntry['people'] {
  return Object.fromEntries(Object.entries(parts).flatMap(([part, id]) => (id ? [[part, id]] : [])));
}

interface CommonFields {
  readonly note?: string | null;
  readonly player?: string;
  readonly into?: string;
  readonly duplicate?: string;
  readonly start?: { readonly rating: number } | null;
}

/** The entry for an event without its stream's state. That is enough for events of members, seasons and the club. */
export function bareEntry({ position, stream, type, at, actor, onBehalfOf, data }: StoredEvent): BareEntry {
  const { note, player, into, duplicate, start } = data as CommonFields;
  return {
    position,
    type,
    at,
    by: actor,
    onBehalfOf: onBehalfOf ?? null,
    params: plainFields({ ...(data as object), ...(start && { start: start.rating }) }),
    people: peopleByRole({ player: belongsTo(member, stream) ? idOf(stream) : player, other: into ?? duplicate }),
    note: note ?? null,
    ownMatch: false,
    reported: false,
    match: stream.startsWith('review:') ? idOf(stream) : null,
    tournament: stream.startsWith('prizes:') ? idOf(stream) : null,
    fixture: null,
    season: belongsTo(season, stream) ? idOf(stream) : null,
  };
}
