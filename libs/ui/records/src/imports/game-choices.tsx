import type { MatchChoice } from '@scorebook/contracts';
import { Button, Choice, Muted, Row, Stack } from '@scorebook/ui-kit';
import { useId, useState, type ReactNode } from 'react';
import { useText } from '../messages';
import type { Decisions } from './job';
import { Ask, Findings, Rows } from './lists';
import { FlawBadge, MatchReport } from './match-report';
import type { PlacedMatch } from './overview';
import { useLineText } from './use-line-text';
import { Version, Versions } from './versions';
import styles from './imports.module.css';

const CHOICES: readonly MatchChoice[] = ['same', 'correct', 'another', 'skip'];

interface Choosing {
  chosen: Decisions['games'];
  onChoose: (games: Decisions['games']) => void;
}

/** The games that are in doubt, and those that the person has decided on. */
export function GameChoices({ lines, ...choosing }: Choosing & { lines: readonly PlacedMatch[] }): ReactNode {
  const t = useText('imports');
  const { chosen, onChoose } = choosing;
  if (lines.length === 0) return null;

  const forAll = CHOICES.map((choice) => {
    const places = lines.flatMap(({ place, match }) => (match.choices.includes(choice) ? place : []));
    const choose = (): void => onChoose({ ...chosen, ...Object.fromEntries(places.map((place) => [place, choice])) });
    return (
      places.length > 1 && (
        <Button key={choice} size="small" onClick={choose}>
          {t(`choices.all.${choice}`, { count: places.length })}
        </Button>
      )
    );
  });
  return (
    <Ask title={t('choices.title', { count: lines.length })} hint={t('choices.hint')}>
      {lines.length > 1 && <Row>{forAll}</Row>}
      <Rows items={lines} size={5} keyOf={({ place }) => place}>
        {(line) => <Comparison {...line} {...choosing} />}
      </Rows>
    </Ask>
  );
}

/** A game that the import has decided on. The user can override the decision. */
export function ChangeableMatch(props: PlacedMatch & Choosing): ReactNode {
  const t = useText('imports');
  const [changing, setChanging] = useState(false);
  const { match } = props;
  if (changing) return <Comparison {...props} />;
  const change = match.stored && match.choices.length > 1 && (
    <Button size="small" variant="quiet" onClick={() => setChanging(true)}>
      {t('choices.compare')}
    </Button>
  );
  return <MatchReport match={match} tense="preview" action={change} />;
}

function Comparison({ place, match, chosen, onChoose }: PlacedMatch & Choosing): ReactNode {
  const t = useText('imports');
  const text = useLineText(match);
  const name = useId();
  const { stored, line, games } = match;
  return (
    <fieldset aria-labelledby={name}>
      <Stack gap="s">
        <Row>
          <p id={name} className={styles.name}>
            {text.title}
          </p>
          <FlawBadge games={games} />
        </Row>
        <Versions>
          {stored && (
            <Version
              source={stored.line === null ? t('choices.inClub') : t('choices.inFile', { line: stored.line })}
              outcome={text.outcome(stored)}
              facts={text.occasion(stored)}
              matchId={match.matchId}
            />
          )}
          <Version source={t('choices.inFile', { line })} outcome={text.outcome(match)} facts={text.occasion(match)} />
        </Versions>
        {stored?.movesDiffer && <Muted>{t('choices.movesDiffer')}</Muted>}
        <Findings findings={games.flatMap(({ findings }) => findings)} />
        <div className={styles.options}>
          {match.choices.map((choice) => (
            <Choice
              key={choice}
              type="radio"
              name={name}
              label={t(`choices.one.${choice}`)}
              checked={chosen[place] === choice}
              onChange={() => onChoose({ ...chosen, [place]: choice })}
            />
          ))}
        </div>
      </Stack>
    </fieldset>
  );
}
