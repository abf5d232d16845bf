import type { Frame, MatchSummary, Replay } from '@scorebook/contracts';
import { findGameUi } from '@scorebook/ui-boards';
import { Card, Disclosure, Facts, Muted, Notice, Stack } from '@scorebook/ui-kit';
import { Details } from '@scorebook/ui-page';
import { useEnding, useMoveLabel } from '@scorebook/ui-play';
import { OwnPieceLetters, useGameText, useMatchText } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { Document } from '../frame/document';
import { paths, useSite } from '../frame/site';
import { useText } from '../messages';
import { DATA_ID, packFrames, PLACE_ID, type PackedMatch } from '../replay/packed';
import styles from './game-page.module.css';

interface GamePageProps {
  match: MatchSummary;
  /** One for each of its games. */
  replays: readonly Replay[];
}

export function GamePage({ match, replays }: GamePageProps): ReactNode {
  const t = useText('site');
  const words = useText('replay');
  const { pages } = useSite();
  const { title, names, occasion, terms, day } = useMatchText(match);
  const ending = useEnding(match);
  const { kind, tournament } = match;
  const packed: PackedMatch = {
    kind,
    names,
    ending,
    games: replays[0]?.games ?? [],
    frames: replays.map(({ frames }) => packFrames(frames)),
  };
  const above =
    tournament && pages.has(tournament.id) ? { path: paths.tournament(tournament.id), text: occasion } : undefined;
  const gameName = (number: number): string | undefined =>
    replays.length > 1 ? t('game.number', { number }) : undefined;
  const tags = Object.entries(replays[0]?.tags ?? {});

  return (
    <Document
      replays
      part="games"
      title={title}
      above={above}
      lead={<Details items={[ending?.text, !above && occasion, ...terms, day]} />}
    >
      <div id={PLACE_ID}>
        <Stack>
          <noscript>
            <Muted>{t('game.needsScript')}</Muted>
          </noscript>
          <p className={styles.tooOld}>{t('game.tooOld')}</p>
          {replays.map(({ game, frames }) => (
            <Card key={game} title={gameName(game)}>
              <OwnPieceLetters>
                <WrittenMoves {...{ kind, names, frames }} />
              </OwnPieceLetters>
            </Card>
          ))}
        </Stack>
      </div>
      {replays.map(
        ({ game, findings, unplayed }) =>
          (findings.length > 0 || unplayed !== null) && (
            <Notice key={game} tone="warning">
              <b>{[gameName(game), t('game.findings')].filter(Boolean).join(': ')}</b>
              {findings.map(({ message }, index) => (
                <p key={index}>{message}</p>
              ))}
              {unplayed && <p>{words('unplayed', { moves: unplayed })}</p>}
            </Notice>
          ),
      )}
      {tags.length > 0 && (
        <Disclosure summary={words('tags')}>
          <Facts items={tags} />
        </Disclosure>
      )}
      <script
        id={DATA_ID}
        type="application/json"
        // With no "<" left in it, no name or comment can end the element.
        dangerouslySetInnerHTML={{ __html: JSON.stringify(packed).replaceAll('<', '\\u003c') }}
      />
    </Document>
  );
}

/** The game as played, for a reader without JavaScript. */
function WrittenMoves({ kind, names, frames }: Pick<PackedMatch, 'kind' | 'names'> & { frames: Frame[] }): ReactNode {
  const game = useGameText();
  const labelOf = useMoveLabel(kind);
  if (findGameUi(kind)?.moveList === 'turns')
    return (
      <ol>
        {frames.map(
          ({ step, comment }, index) =>
            step && (
              <li key={index}>
                {step.seat !== null && <b>{names[step.seat]}</b>} {game.step(kind, step)} {comment}
              </li>
            ),
        )}
      </ol>
    );
  const written = frames.flatMap(({ step, preface, comment }, index) => {
    const earlier = frames[index - 1];
    const follows = !preface && !earlier?.comment && earlier?.step?.params['number'] === step?.params['number'];
    return [
      preface && `(${preface})`,
      step && (follows ? game.step(kind, step) : labelOf(step)),
      comment && `(${comment})`,
    ];
  });
  return <p>{written.filter(Boolean).join(' ')}</p>;
}
