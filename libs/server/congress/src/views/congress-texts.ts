import { Injectable } from '@nestjs/common';
import { congress } from '@scorebook/congress';
import type { Congress } from '@scorebook/contracts';
import { streamOf } from '@scorebook/domain';
import { Texts, type UnitOfWork } from '@scorebook/server-kernel';
import { DirectoryReader } from '@scorebook/server-people';

type Words = Pick<Congress, 'name' | 'venue' | 'city' | 'notes' | 'officials'>;

/** The chief arbiter, the organiser and ten deputies. */
const POSTS = 12;

function keysOf(id: string): { name: string; place: string; posts: string[] } {
  const name = streamOf(congress, id);
  return { name, place: `${name}:place`, posts: Array.from({ length: POSTS }, (_, post) => `${name}:post:${post}`) };
}

/** The words of an announcement. Each official has a text of their own, which goes when a person of that name is erased. */
@Injectable()
export class CongressTexts {
  constructor(
    private readonly directories: DirectoryReader,
    private readonly texts: Texts,
  ) {}

  async save(unit: UnitOfWork, id: string, { name, venue, city, notes, officials }: Words): Promise<void> {
    const [keys, { members, guests }] = [keysOf(id), await this.directories.read()];
    const holders = [officials.chiefArbiter, officials.organiser, ...officials.deputies];
    this.texts.put(unit, keys.name, name);
    this.texts.put(unit, keys.place, { venue, city, notes });
    for (const [post, key] of keys.posts.entries()) {
      const holder = holders[post];
      if (!holder) this.texts.remove(unit, key);
      else {
        // "IA Jane Doe (400123)" is Jane Doe.
        const names = [holder, holder.replace(/^(IA|FA|NA|IO) |[\s(]*\d+\)?$/g, '')];
        const sought = { names, born: null, outsideId: null };
        const subjects = [members, guests].flatMap((index) => index.identify(sought).fits.map((person) => person.id));
        this.texts.put(unit, key, holder, subjects);
      }
    }
  }

  remove(unit: UnitOfWork, id: string): void {
    for (const key of Object.values(keysOf(id)).flat()) this.texts.remove(unit, key);
  }

  async read(id: string): Promise<Words> {
    const keys = keysOf(id);
    const found = await this.texts.find<unknown>(Object.values(keys).flat());
    const [chiefArbiter = null, organiser = null, ...deputies] = keys.posts.map(
      (key) => found.get(key) as string | undefined,
    );
    return {
      name: (found.get(keys.name) as string | undefined) ?? '',
      ...((found.get(keys.place) as Omit<Words, 'name' | 'officials'> | undefined) ?? {
        venue: null,
        city: null,
        notes: null,
      }),
      officials: { chiefArbiter, organiser, deputies: deputies.filter((name) => name !== undefined) },
    };
  }
}
