import { Injectable } from '@nestjs/common';
import type { FideList, FideSpeed, ListedPlayer, ListedPlayers } from '@scorebook/contracts';
import { Database } from '@scorebook/event-store';
import { unpackLines } from '../reading/disk-sort';
import { idKey, nameIn, playerIn, wordsOf, type NameLine } from '../reading/index-lines';
import { ListShelf } from './list-shelf';

const MOST_FOUND = 20;
const MOST_TYPED_WORDS = 4;
const IDS_AT_ONCE = 40;
/** How many blocks a search reads from each start, which bounds its time however common the name. */
const BLOCKS = { ofWord: 6, ofTwoWords: 2, ofName: 1 };

/** Raw SQL: for each list and start, the first blocks that can hold a line with that start. */
const BLOCKS_FROM = `
  SELECT l.list, s.start, b.last_line, b.packed FROM unnest($1::text[]) l (list), unnest($2::text[], $3::int[]) s (start, most),
    LATERAL (SELECT first_line, last_line, packed FROM rating_list_blocks
             WHERE list = l.list AND last_line >= s.start COLLATE "C" ORDER BY last_line LIMIT s.most) b
  WHERE b.first_line < s.start COLLATE "C" OR starts_with(b.first_line, s.start)`;

type Start = readonly [start: string, blocks: number];

/** The list that has the say on a speed. */
export function listFor(lists: readonly FideList[], speed: FideSpeed): FideList | undefined {
  return lists.find((list) => list.speed === speed || list.speed === 'combined');
}

/** Each typed word begins a word of its own. The longest choose first. */
function fits(typed: readonly string[], words: readonly string[]): boolean {
  const free = [...words];
  return typed.every((part) => {
    const at = free.findIndex((word) => word.startsWith(part));
    return at >= 0 && free.splice(at, 1);
  });
}

function closeness(typed: readonly string[], { words, leads }: NameLine): number {
  return 2 * typed.filter((part) => words.includes(part)).length + Number(leads);
}

/** What the lists in force say of players. */
@Injectable()
export class ListedPlayersReader {
  constructor(
    private readonly database: Database,
    private readonly shelf: ListShelf,
  ) {}

  /** Reads again if a list was replaced meanwhile, since half a list would pass for players who are missing. */
  async reading<Value>(read: (lists: readonly FideList[]) => Promise<Value>): Promise<Value> {
    for (let lists = await this.shelf.inForce(); ;) {
      const [value, before] = [await read(lists), lists];
      lists = await this.shelf.inForce();
      if (before.every(({ id }) => lists.some((list) => list.id === id))) return value;
    }
  }

  async find(lists: readonly FideList[], ids: readonly string[]): Promise<Map<string, ListedPlayer>> {
    const wanted = lists.length > 0 ? [...new Set(ids)] : [];
    const found = new Map<string, ListedPlayer>();
    for (let at = 0; at < wanted.length; at += IDS_AT_ONCE) {
      const { lines } = await this.linesFrom(
        lists,
        wanted.slice(at, at + IDS_AT_ONCE).map((id) => [idKey(id), 1]),
      );
      // The oldest first, so that the latest has the last word on the name and the title.
      for (const list of lists.toReversed())
        for (const player of lines.filter((each) => each.list === list.id).map(({ line }) => playerIn(line))) {
          const unrated = { standard: null, rapid: null, blitz: null };
          const { ratings, k } = found.get(player.id) ?? { ratings: unrated, k: { ...unrated } };
          for (const speed of ['standard', 'rapid', 'blitz'] as const)
            if (listFor(lists, speed) === list) [ratings[speed], k[speed]] = [player.ratings[speed], player.k[speed]];
          found.set(player.id, { ...player, ratings, k });
        }
    }
    return found;
  }

  /** The ids of those who have exactly the words of this name, whichever comes first. */
  async namesakesOf(lists: readonly FideList[], name: string): Promise<string[]> {
    const words = wordsOf(name);
    if (words.length < 2) return [];
    const { lines } = await this.linesFrom(lists, [[`${words.join(' ')} \t`, BLOCKS.ofName]]);
    return [...new Set(lines.map(({ line }) => nameIn(line).id))];
  }

  search(text: string): Promise<ListedPlayers> {
    return this.reading(async (lists) => {
      const id = /^\s*0*([1-9]\d{0,10})\s*$/.exec(text)?.[1];
      const { ids, cut } = id ? { ids: [id], cut: false } : await this.idsByName(lists, text);
      const shown = ids.slice(0, MOST_FOUND);
      const found = await this.find(lists, shown);
      return { items: shown.flatMap((each) => found.get(each) ?? []), more: cut || ids.length > MOST_FOUND };
    });
  }

  private async idsByName(lists: readonly FideList[], text: string): Promise<{ ids: string[]; cut: boolean }> {
    const typed = wordsOf(text).sort((first, second) => second.length - first.length);
    const longest = typed.filter((word) => word.length > 1).slice(0, MOST_TYPED_WORDS);
    const whole = wordsOf(text).join(' ');
    const starts = new Map([
      ...longest.flatMap((word) =>
        typed
          .slice(0, MOST_TYPED_WORDS)
          .flatMap((next): Start[] => (next === word ? [] : [[`${word} ${next}`, BLOCKS.ofTwoWords]])),
      ),
      ...(whole.length > 1 ? [[whole, BLOCKS.ofTwoWords] as const] : []),
      ...longest.slice(0, 2).map((word): Start => [word, BLOCKS.ofWord]),
    ]);
    const { lines, cut } = await this.linesFrom(lists, [...starts]);
    const best = new Map<string, { closeness: number; rating: number }>();
    for (const name of lines.map(({ line }) => nameIn(line)).filter(({ words }) => fits(typed, words))) {
      const close = closeness(typed, name);
      if (close > (best.get(name.id)?.closeness ?? -1)) best.set(name.id, { closeness: close, rating: name.rating });
    }
    const ranked = [...best].sort(([, a], [, b]) => b.closeness - a.closeness || b.rating - a.rating);
    // One word that was read to its end has led to everyone who fits.
    return {
      ids: ranked.map(([id]) => id),
      cut: longest.length > 0 && longest.slice(0, 2).every((word) => cut.has(word)),
    };
  }

  /** `cut` has the starts whose lines may go on beyond the blocks that were read. */
  private async linesFrom(
    lists: readonly FideList[],
    starts: readonly Start[],
  ): Promise<{ lines: { list: string; line: string }[]; cut: Set<string> }> {
    const blocks = await this.database.query<{ list: string; start: string; last_line: string; packed: Buffer }>(
      BLOCKS_FROM,
      [lists.map(({ id }) => id), starts.map(([start]) => start), starts.map(([, most]) => most)],
    );
    const lines = blocks.flatMap(({ list, start, packed }) =>
      unpackLines(packed).flatMap((line) => (line.startsWith(start) ? { list, line } : [])),
    );
    const full = ([start, most]: Start): boolean =>
      blocks.filter((block) => block.start === start && block.last_line.startsWith(start)).length >= most;
    return { lines, cut: new Set(starts.filter(full).map(([start]) => start)) };
  }
}
