import type { MatchNotes, OwnNotes } from '@scorebook/contracts';
import { joinNotes } from '@scorebook/study';
import { matchTopics, read, routeQuery, useSession, write } from '@scorebook/ui-api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { BLANK, keepDraft, Notebook, readDraft } from './notebook';

const NONE: MatchNotes = { own: [], shared: [] };

/** A visitor has none, and sees none. */
export function useMatchNotes(id: string): Pick<UseQueryResult<MatchNotes>, 'data' | 'error'> & { refetch(): unknown } {
  const { viewer } = useSession();
  const query = useQuery({
    ...routeQuery('GET /matches/{id}/notes', { path: { id }, follows: matchTopics(id) }),
    enabled: viewer !== null,
    // A notebook starts from this answer, so it must not be an old one.
    gcTime: 0,
  });
  return viewer ? query : { ...query, data: NONE };
}

function ownIn({ own }: MatchNotes, game: number): OwnNotes {
  const { notes, shared, revision } = own.find((each) => each.game === game) ?? BLANK;
  return { notes, shared, revision };
}

export function draftKey(viewer: string | undefined, subject: string): string {
  return `scorebook.notes.${viewer ?? 'visitor'}.${subject}`;
}

function openNotebook(viewer: string | undefined, id: string, game: number, stored: OwnNotes): Notebook {
  const [key, asVisitor] = [draftKey(viewer, `${id}.${game}`), draftKey(undefined, `${id}.${game}`)];
  if (!viewer) return new Notebook(key, BLANK, null);
  // What was written before signing in is taken along.
  const earlier = readDraft(asVisitor);
  if (earlier) {
    const own = readDraft(key) ?? stored;
    keepDraft(key, { ...own, notes: joinNotes(own.notes, earlier.notes) });
    keepDraft(asVisitor, null);
  }
  return new Notebook(key, stored, {
    save: async (body) =>
      (await write('PUT /matches/{id}/games/{number}/notes', { path: { id, number: game }, body })).revision,
    read: async () => ownIn(await read('GET /matches/{id}/notes', { path: { id } }), game),
  });
}

export function useNotebook(id: string, game: number, stored: MatchNotes): Notebook {
  const viewer = useSession().viewer?.id;
  const [opened] = useState(() => new Map<string, Notebook>());
  const name = [viewer, id, game].join();
  const notebook = opened.get(name) ?? openNotebook(viewer, id, game, ownIn(stored, game));
  opened.set(name, notebook);
  return notebook;
}
