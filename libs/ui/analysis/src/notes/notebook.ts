import type { OwnNotes } from '@scorebook/contracts';
import { isRefusal, isTransient } from '@scorebook/ui-api';
import { joinNotes, NO_NOTES } from '@scorebook/study';

const SAVE_AFTER_MS = 1000;
const RETRY_AFTER_MS = 5000;

export const BLANK: OwnNotes = { notes: NO_NOTES, shared: false, revision: 0 };

export interface Remote {
  /** Gives the new revision. */
  save(notes: OwnNotes): Promise<number>;
  read(): Promise<OwnNotes>;
}

export interface NotebookState extends OwnNotes {
  /** `local` notes have nowhere to go, and last as long as the tab. */
  readonly status: 'saved' | 'unsaved' | 'local';
  readonly error: unknown;
}

export function readDraft(key: string): OwnNotes | null {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? 'null') as OwnNotes | null;
  } catch {
    return null;
  }
}

export function keepDraft(key: string, draft: OwnNotes | null): void {
  try {
    if (draft) sessionStorage.setItem(key, JSON.stringify(draft));
    else sessionStorage.removeItem(key);
  } catch {
    // With storage blocked or full, a draft lasts as long as the page.
  }
}

/** One person's notes on one game. Changes wait in the tab's storage until the server has them, so a reload loses none. */
export class Notebook {
  private state: NotebookState;
  private readonly listeners = new Set<() => void>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private saving = false;

  constructor(
    private readonly key: string,
    stored: OwnNotes,
    private readonly remote: Remote | null,
  ) {
    const draft = readDraft(key);
    this.state = { ...(draft ?? stored), status: !remote ? 'local' : draft ? 'unsaved' : 'saved', error: null };
  }

  readonly current = (): NotebookState => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    this.saveIn(0);
    return () => this.listeners.delete(listener);
  };

  change(change: Partial<Pick<OwnNotes, 'notes' | 'shared'>>): void {
    this.set({ ...change, status: this.remote ? 'unsaved' : 'local' });
    this.saveIn(SAVE_AFTER_MS);
  }

  private set(change: Partial<NotebookState>): void {
    this.state = { ...this.state, ...change };
    const { notes, shared, revision, status } = this.state;
    keepDraft(this.key, status === 'saved' ? null : { notes, shared, revision });
    for (const listener of this.listeners) listener();
  }

  private saveIn(delayMs: number): void {
    const { remote } = this;
    if (remote && this.state.status === 'unsaved' && !this.saving)
      this.timer ??= setTimeout(() => void this.save(remote), delayMs);
  }

  private async save(remote: Remote): Promise<void> {
    [this.timer, this.saving] = [undefined, true];
    let next: number | null = SAVE_AFTER_MS;
    try {
      await this.send(remote);
    } catch (error) {
      this.set({ error });
      next = isTransient(error) || isRefusal(error, 'too-many-requests') ? RETRY_AFTER_MS : null;
    }
    this.saving = false;
    if (next !== null) this.saveIn(next);
  }

  private async send(remote: Remote): Promise<void> {
    const { notes, shared, revision } = this.state;
    try {
      const saved = await remote.save({ notes, shared, revision });
      const isCurrent = notes === this.state.notes && shared === this.state.shared;
      this.set({ revision: saved, status: isCurrent ? 'saved' : 'unsaved', error: null });
    } catch (error) {
      if (!isRefusal(error, 'notes-changed')) throw error;
      // Another device has saved. Keeping what either wrote loses nothing, and shares nothing unasked.
      const theirs = await remote.read();
      this.set({
        notes: joinNotes(this.state.notes, theirs.notes),
        shared: this.state.shared && theirs.shared,
        revision: theirs.revision,
      });
    }
  }
}
