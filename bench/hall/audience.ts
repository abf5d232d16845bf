import type { Board } from '../server/rig/board';
import { Client } from '../server/rig/client';
import { awaitMoves } from '../server/rig/spectator';
import type { Change } from './arbiter';
import { consolePage, homePage, myTablePage, spectatorPage, tournamentPage, wallPage, type Source } from './screens';
import { SimulatedPage } from './simulated-page';

const [WALLS, SPECTATORS_EACH] = [5, 4];
/** People do not all take out their phones in the same instant. */
const OPENED_AT_ONCE = 25;

export async function inGroups<Item, Value>(
  items: readonly Item[],
  work: (item: Item) => Promise<Value>,
): Promise<Value[]> {
  const values: Value[] = [];
  for (let from = 0; from < items.length; from += OPENED_AT_ONCE)
    values.push(...(await Promise.all(items.slice(from, from + OPENED_AT_ONCE).map(work))));
  return values;
}

/** Of twenty phones, twelve are on the home page, seven on their own table and one on the whole tournament. */
function screenOf(phone: Client, index: number, tournament: string): Source[] {
  if (index % 20 < 12) return homePage(phone.id);
  return index % 20 < 19 ? myTablePage(tournament) : tournamentPage(tournament);
}

function showsTables({ view, load }: Source): boolean {
  return load !== undefined || (view?.startsWith('tables') ?? false);
}

function isChangedBy({ players }: Change, source: Source, viewer: string): boolean {
  if (players === null) return showsTables(source);
  // The bell shows no results.
  if (source.view === 'notices') return false;
  const own = source.view?.startsWith('tables') || source.follows?.includes(`player:${viewer}`);
  return own ? players.includes(viewer) : source.view !== undefined || source.load !== undefined;
}

/** Every page that is open in the hall. */
export class Audience {
  /** How long after it was sent each move reached a spectator. */
  readonly movesSeen: number[] = [];
  private pages: SimulatedPage[] = [];
  private readonly onBoards = new Set<SimulatedPage>();
  private readonly failedBefore: string[] = [];

  get failures(): string[] {
    return [...this.failedBefore, ...[...this.pages, ...this.onBoards].flatMap(({ failures }) => failures)];
  }

  async followTournament(id: string, arbiter: Client, phones: readonly Client[]): Promise<void> {
    const pages = [
      ...phones.map((phone, index) => new SimulatedPage(phone, screenOf(phone, index, id))),
      ...Array.from({ length: WALLS }, () => new SimulatedPage(new Client(arbiter.url), wallPage(id))),
      new SimulatedPage(arbiter, consolePage(id)),
    ];
    this.pages = await inGroups(pages, (page) => page.open());
  }

  /** Each board's players and spectators follow it from game to game. */
  async followBoards(boards: readonly Board[], visitor: Client): Promise<void> {
    for (const board of boards) {
      const watchers = [...board.players, ...Array.from({ length: SPECTATORS_EACH }, () => visitor)];
      await Promise.all(watchers.map((client) => this.watch(board, client, client !== visitor)));
    }
  }

  /** The milliseconds until the last page showed each change. Infinite if one never did. */
  delaysOf(changes: readonly Change[], { tablesOnly = false } = {}): number[] {
    return changes.map((change) => {
      const shownAt = this.pages.flatMap(({ queries, client }) =>
        queries
          .filter(({ source }) => isChangedBy(change, source, client.id) && (!tablesOnly || showsTables(source)))
          .map(({ showings }) => showings.find(({ position }) => position >= change.position)?.at ?? Infinity),
      );
      return Math.max(...shownAt) - change.at;
    });
  }

  async checkViews(): Promise<void> {
    await inGroups(this.pages, (page) => page.checkViews());
  }

  close(): void {
    for (const page of [...this.pages, ...this.onBoards]) page.close();
  }

  private async watch(board: Board, client: Client, plays: boolean): Promise<void> {
    const hear = plays
      ? () => {}
      : awaitMoves([board], ({ sentAt }) => this.movesSeen.push(performance.now() - sentAt));
    let page: SimulatedPage | undefined;
    const open = async (): Promise<void> => {
      const within = page !== undefined;
      if (page) this.retire(page);
      page = new SimulatedPage(client, spectatorPage(board.match.id));
      page.onEvent = hear;
      this.onBoards.add(page);
      await page.open({ within });
    };
    board.onNewGame.push(open);
    await open();
  }

  private retire(page: SimulatedPage): void {
    page.close();
    this.failedBefore.push(...page.failures);
    this.onBoards.delete(page);
  }
}
