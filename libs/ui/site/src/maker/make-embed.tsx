import type { EmbeddedTable, EmbedSubject, Leaderboard, MakerTask, Tournament } from '@scorebook/contracts';
import { read } from '@scorebook/ui-api';
import { useRatingText } from '@scorebook/ui-ratings';
import type { ReactNode } from 'react';
import { RatingTable } from '../club/ratings';
import { SeasonTable } from '../club/season';
import { Embedded } from '../frame/document';
import { Nothing } from '../frame/table';
import { useText } from '../messages';
import type { Put } from './line';
import type { Renderer } from './renderer';
import { openingPage, TABS } from './tabs';

function NoTable({ tournament }: { tournament: Tournament }): ReactNode {
  return <Nothing title={useText('site')(tournament.status === 'draft' ? 'notYet' : 'noSuchTable')} />;
}

function Ratings({ list, style }: { list: Leaderboard; style: string }): ReactNode {
  return (
    <Embedded title={useRatingText().pool(list)} style={style}>
      <RatingTable list={list} />
    </Embedded>
  );
}

/** A bracket is its own pairings, and a single match between teams its own standings. */
async function tableOf(tournament: Tournament, table: EmbeddedTable): Promise<ReactNode> {
  const inBracket = table === 'pairings' && tournament.traits.bracket;
  const tab =
    (inBracket ? await TABS.bracket(tournament, []) : null) ??
    (await TABS[table](tournament, [])) ??
    (table === 'standings' ? await TABS.pairings(tournament, []) : null);
  return tab ? tab.pages[openingPage(tab)]?.content : <NoTable tournament={tournament} />;
}

async function pageOf(subject: EmbedSubject, style: string): Promise<ReactNode> {
  if (subject.type === 'ratings') {
    const { kind, variant, speed } = subject;
    const list = await read('GET /ratings/{kind}/{variant}', { path: { kind, variant }, query: { speed } });
    return <Ratings {...{ list, style }} />;
  }
  const path = { id: subject.id };
  if (subject.type === 'season') {
    const { kind, category } = subject;
    const { name } = await read('GET /seasons/{id}', { path });
    return (
      <Embedded title={name} style={style}>
        <SeasonTable
          list={await read('GET /seasons/{id}/list', {
            path,
            query: { kind: kind ?? undefined, category: category ?? undefined },
          })}
        />
      </Embedded>
    );
  }
  const tournament = await read('GET /tournaments/{id}', { path });
  return (
    <Embedded title={[tournament.congress?.name, tournament.name].filter(Boolean).join(' · ')} style={style}>
      {await tableOf(tournament, subject.table)}
    </Embedded>
  );
}

export async function makeEmbed(
  { subject, style }: MakerTask & { type: 'embed' },
  renderer: Renderer,
  put: Put,
): Promise<void> {
  const site = { root: '', madeAt: new Date(), pages: new Set<string>(), menu: [] };
  await put('embed.html', await renderer.html(await pageOf(subject, style), site));
}
