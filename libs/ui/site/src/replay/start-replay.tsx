import { languageAmong } from '@scorebook/messages';
import { analysisCatalogue } from '@scorebook/ui-analysis';
import { boardMessages, findGameUi } from '@scorebook/ui-boards';
import { playCatalogue } from '@scorebook/ui-play';
import { commonCatalogue, OwnPieceLetters } from '@scorebook/ui-text';
import { NextIntlClientProvider } from 'next-intl';
import { createRoot } from 'react-dom/client';
import { siteCatalogue } from '../messages';
import { DATA_ID, PLACE_ID, type PackedMatch } from './packed';
import { Replayer } from './replayer';

const CATALOGUES = [commonCatalogue, playCatalogue, analysisCatalogue, siteCatalogue];

/** Puts a board in place of the written moves of a game's page. */
export async function startReplay(): Promise<void> {
  const [place, data] = [document.getElementById(PLACE_ID), document.getElementById(DATA_ID)];
  // An older browser keeps the moves, and its style sheet shows a line that says why.
  if (!place || !data || !CSS.supports('(aspect-ratio: 1) and (scale: 1)')) return;
  const match = JSON.parse(data.textContent) as PackedMatch;
  const ui = findGameUi(match.kind);
  if (!ui) return;
  const language = languageAmong([document.documentElement.lang]);
  const parts = await Promise.all(CATALOGUES.map(async (catalogue) => (await catalogue(language)).default));
  createRoot(place).render(
    <NextIntlClientProvider locale={language} messages={Object.assign(await boardMessages(language), ...parts)}>
      <OwnPieceLetters>
        <Replayer ui={ui} match={match} />
      </OwnPieceLetters>
    </NextIntlClientProvider>,
  );
}
