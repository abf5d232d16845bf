import type { Page } from 'playwright-core';
import { annotatedPgn } from '../browser/files';
import type { Visitor } from './demo-club';

/** Inspects the page as it stands, under that name. */
export type Inspect = (state: string) => Promise<void>;

export interface Scene {
  readonly as: Visitor;
  /** `{tournaments Tuesday Swiss}` stands for the id of the first item of that list whose JSON has that text. */
  readonly address: string;
  /** Opens the screen's other tabs and its dialogs. */
  explore?(page: Page, inspect: Inspect): Promise<void>;
}

type Explore = NonNullable<Scene['explore']>;

/** Each further tab of a tournament's page or of its console. */
const tabs: Explore = async (page, inspect) => {
  const bar = page
    .getByRole('navigation', { name: 'A verseny nézetei' })
    .or(page.getByRole('radiogroup', { name: 'Bírói pult' }));
  for (const tab of (await bar.locator('a, label').all()).slice(1)) {
    await tab.click();
    await inspect(await tab.innerText());
  }
};

/** Clicks the first control of each name in turn, and closes any dialog afterwards. */
function opening(...names: (string | RegExp)[]): Explore {
  return async (page, inspect) => {
    for (const name of names) {
      await page
        .getByRole('button', { name })
        .or(page.locator('summary, label').filter({ hasText: name }))
        .first()
        .click();
      await inspect(String(name));
      if (await page.getByRole('dialog').count()) await page.keyboard.press('Escape');
    }
  };
}

function inTurn(...steps: Explore[]): Explore {
  return async (page, inspect) => {
    for (const step of steps) await step(page, inspect);
  };
}

/** Changes nothing, since the file is only previewed. */
const previewing: Explore = async (page, inspect) => {
  await page.locator('input[type=file]').setInputFiles({ ...annotatedPgn, mimeType: 'text/plain' });
  await page.getByText('Még semmi sem változott').waitFor();
  await inspect('preview');
};

const SWISS = '{tournaments Tuesday Swiss}';

const SEASON = '{seasons name}';

export const SCENES: readonly Scene[] = [
  { as: 'visitor', address: '/sign-in/' },
  { as: 'visitor', address: '/setup/' },
  { as: 'visitor', address: '/join/' },
  { as: 'visitor', address: '/tournaments/' },
  { as: 'visitor', address: `/tournament/?id=${SWISS}`, explore: inTurn(opening('Miért ez a párosítás?'), tabs) },
  { as: 'visitor', address: '/tournament/?id={tournaments Draughts League}' },
  { as: 'visitor', address: '/tournament/?tab=standings&id={tournaments Thursday Keizer}' },
  { as: 'visitor', address: '/tournament/?round=1&id={tournaments County Team}' },
  { as: 'visitor', address: '/event/?id={congresses Riverside Congress}' },
  { as: 'visitor', address: '/table/' },
  { as: 'visitor', address: '/table/print/' },
  { as: 'visitor', address: '/player/?id={members Tom Ashby}' },
  { as: 'visitor', address: '/seasons/' },
  { as: 'visitor', address: `/season/?id=${SEASON}` },
  { as: 'visitor', address: `/season/print/?id=${SEASON}` },
  { as: 'visitor', address: `/wall/?id=${SWISS}` },
  { as: 'visitor', address: '/ask/' },
  { as: 'visitor', address: '/verify/' },
  { as: 'visitor', address: '/about/' },
  { as: 'visitor', address: '/rules/' },
  { as: 'visitor', address: `/audit/?tournament=${SWISS}` },
  { as: 'visitor', address: '/dice/?id={matches?status=finished&kind=backgammon "origin":"online"}' },
  { as: 'visitor', address: '/rules/?kind=draughts&variant=bashni' },
  { as: 'admin', address: '/tournament/?tab=reviews&id={tournaments Chess Blitz Cup}' },
  { as: 'visitor', address: '/analysis/?kind=backgammon' },
  { as: 'visitor', address: '/analysis/?kind=chess&tab=explorer' },
  { as: 'visitor', address: '/replay/?id={matches?kind=chess&to=1900-01-01 "origin":"imported"}' },
  { as: 'visitor', address: '/replay/?tab=review&id={matches?kind=chess&to=1900-01-01 "origin":"imported"}' },

  { as: 'player', address: '/' },
  { as: 'player', address: '/account/' },
  { as: 'player', address: '/practice/' },
  { as: 'player', address: '/try-again/?id={matches?kind=chess&to=1900-01-01 "origin":"imported"}' },
  { as: 'admin', address: '/club/engines/' },
  { as: 'player', address: '/notices/' },
  { as: 'player', address: '/my-table/?id={tournaments Winter Open}', explore: opening('Eredmény bejelentése') },
  { as: 'player', address: '/play/' },
  { as: 'player', address: '/record/' },
  { as: 'player', address: '/matches/', explore: opening('Szűrők') },
  { as: 'player', address: '/tournament/?id={tournaments Winter Open}' },
  { as: 'player', address: '/match/?id={matches?status=playing&kind=chess Tom Ashby}', explore: opening('Feladás') },
  { as: 'player', address: '/match/?id={matches?status=playing&kind=draughts Tom Ashby}' },
  { as: 'player', address: '/match/?id={matches?status=playing&kind=backgammon "phase":"play"}' },

  { as: 'admin', address: '/publish/' },
  { as: 'admin', address: '/tournaments/new/', explore: opening('További szabályok', 'Menü') },
  {
    as: 'admin',
    address: `/console/?id=${SWISS}`,
    explore: inTurn(opening(/^Megnyitás:/, /forduló érvénytelenítése/), tabs),
  },
  {
    as: 'admin',
    address: '/import/',
    explore: inTurn(previewing, opening('Ki kicsoda', 'Módosítás…', 'Ismétlődések keresése')),
  },
  { as: 'admin', address: '/teams/new/' },
  { as: 'admin', address: '/event/edit/' },
  { as: 'admin', address: '/event/desk/?id={congresses Riverside Congress}', explore: opening('Új nevezés') },
  { as: 'admin', address: '/event/import/?id={congresses Riverside Congress}' },
  { as: 'admin', address: '/console/?id={tournaments County Team}' },
  { as: 'admin', address: '/members/', explore: opening('Kezelés') },
  { as: 'admin', address: '/members/import/' },
  { as: 'admin', address: '/members/guests/' },
  { as: 'admin', address: '/federation/', explore: opening(/^Szerkesztés/) },
  { as: 'admin', address: '/federation/report/?id={tournaments Tuesday Swiss}' },
  { as: 'admin', address: '/desk/' },
  { as: 'admin', address: '/console/?id={tournaments Tuesday Blitz}' },
  { as: 'admin', address: '/seasons/?new=1' },
  { as: 'admin', address: '/cards/' },
  { as: 'admin', address: '/sheet/?match={matches?kind=chess&status=finished "origin":"result-only"}' },
  { as: 'admin', address: '/club/' },
  { as: 'admin', address: '/club/mail/' },
  { as: 'admin', address: '/status/' },
  { as: 'admin', address: '/this-computer/' },
  { as: 'admin', address: '/restoring/' },
  { as: 'admin', address: `/print/?id=${SWISS}` },
];
