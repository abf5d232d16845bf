import type { Fixture, Session, Tournament } from '@scorebook/contracts';
import {
  hasRole,
  isTransient,
  queriesOf,
  Refused,
  sessionQuery,
  showTournament,
  tournamentQuery,
  writeMinimal,
} from '@scorebook/ui-api';
import { countedOutcome, latestOutcome, sameOutcome } from '@scorebook/ui-results';
import { localDay } from '@scorebook/ui-text';
import type { QueryClient } from '@tanstack/react-query';
import {
  dropEntries,
  isOfThisPage,
  isPending,
  keepEntry,
  keptEntries,
  onSameBoard,
  setStalled,
  type KeptEntry,
} from './kept-entries';

const RETRY_MS = 2000;
/** The tab in which an entry was typed goes first, or it would see the entry leave before its board shows it. */
const HEAD_START_MS = 2000;

export function hasSamePlayers({ board }: KeptEntry, fixture: Fixture): boolean {
  return board.players.every((player) => fixture.players.includes(player));
}

/** Somebody has entered the same, so nothing is left to decide. */
export function isOnRecord(entry: KeptEntry, fixture: Fixture): boolean {
  return hasSamePlayers(entry, fixture) && sameOutcome(latestOutcome(fixture), entry.outcome);
}

/**
 * The server refuses an entry whose board has a later revision. But a restored club counts boards and revisions
 * again, so the same ones can stand for another game or result.
 */
function isOtherBoard(entry: KeptEntry, fixture: Fixture): boolean {
  const { revision, outcome } = entry.board;
  return (
    !hasSamePlayers(entry, fixture) || (fixture.revision === revision && !sameOutcome(countedOutcome(fixture), outcome))
  );
}

function boardIn(tournament: Tournament | undefined, { board }: KeptEntry): Fixture | undefined {
  return tournament?.fixtures.find(({ id }) => id === board.id);
}

function isStillKept({ key }: KeptEntry): boolean {
  return keptEntries().some((each) => each.key === key);
}

function post({ key, tournament, board: { id, revision }, outcome, typedAt }: KeptEntry): Promise<void> {
  const call = { path: { id: tournament, fixture: id }, idempotencyKey: key };
  if (!outcome)
    return writeMinimal('POST /tournaments/{id}/fixtures/{fixture}/result/undo', { ...call, body: { revision } });
  const playedOn = localDay(typedAt) < localDay() ? localDay(typedAt) : undefined;
  return writeMinimal('PUT /tournaments/{id}/fixtures/{fixture}/result', {
    ...call,
    body: { ...outcome, revision, playedOn },
  });
}

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Saves the kept entries of whoever is signed in, one after another. */
export class EntrySender {
  private running = false;
  /** The tournaments that were read since the page opened, or last lost the server or its session. */
  private readonly current = new Set<string>();

  constructor(private readonly client: QueryClient) {}

  async run(): Promise<void> {
    if (this.running) return;
    this.running = true;
    try {
      for (let entry = this.next(); entry; entry = this.next()) await this.deliver(entry);
    } finally {
      this.running = false;
      setStalled(false);
    }
  }

  private session(): Session | undefined {
    return this.client.getQueryData(sessionQuery.queryKey);
  }

  private next(): KeptEntry | undefined {
    const viewer = this.session()?.viewer ?? null;
    return hasRole(viewer, 'arbiter') ? keptEntries().find((entry) => isPending(entry, viewer?.id)) : undefined;
  }

  private async deliver(entry: KeptEntry): Promise<void> {
    if (!isOfThisPage(entry) && Math.abs(Date.now() - entry.typedAt) < HEAD_START_MS) return pause(HEAD_START_MS / 4);
    const before = this.session();
    try {
      // Reading takes time, so the loop looks again at what is next, and at who is signed in.
      await (this.current.has(entry.tournament) ? this.save(entry) : this.refresh(entry.tournament));
      setStalled(false);
    } catch (error) {
      this.current.clear();
      if (isTransient(error)) return this.wait();
      if (error instanceof Refused && (error.status === 401 || error.status === 403)) {
        await this.client.refetchQueries(queriesOf('GET /session'));
        if (this.client.getQueryState(sessionQuery.queryKey)?.error) return this.wait();
        if (this.session() !== before) return;
      }
      await this.client.invalidateQueries({ queryKey: tournamentQuery(entry.tournament).queryKey });
      const { code, detail } = error instanceof Refused ? error.problem : {};
      this.hold(entry, { code, detail });
    }
  }

  private knownBoard(entry: KeptEntry): Fixture | undefined {
    return boardIn(this.client.getQueryData(tournamentQuery(entry.tournament).queryKey), entry);
  }

  private hold(entry: KeptEntry, refusal: KeptEntry['refusal']): void {
    if (!isStillKept(entry)) return;
    keepEntry({ ...entry, refusal });
    const known = this.knownBoard(entry);
    if (known && isOnRecord(entry, known))
      dropEntries((each) => onSameBoard(each, entry) && each.refusal !== undefined);
  }

  private wait(): Promise<void> {
    setStalled(true);
    return pause(RETRY_MS);
  }

  private async refresh(id: string): Promise<void> {
    await showTournament(this.client, id);
    this.current.add(id);
  }

  private async save(entry: KeptEntry): Promise<void> {
    const known = this.knownBoard(entry);
    if (known && isOtherBoard(entry, known)) return this.hold(entry, { code: 'board-changed' });
    await post(entry);
    const saved = boardIn(await showTournament(this.client, entry.tournament), entry);
    // What was typed next on this board follows our own entry, which is no conflict with another arbiter.
    if (saved && isStillKept(entry) && sameOutcome(countedOutcome(saved), entry.outcome))
      for (const later of keptEntries())
        if (later.key !== entry.key && onSameBoard(later, entry) && isPending(later, entry.author))
          keepEntry({ ...later, board: { ...later.board, revision: saved.revision } });
    dropEntries(({ key }) => key === entry.key);
  }
}
