import type { Fixture, Tournament } from '@scorebook/contracts';
import { SEATS } from '@scorebook/games-core';
import { hasDraws } from '@scorebook/ui-results';
import { useGameText } from '@scorebook/ui-text';
import type { EventText } from '@scorebook/ui-tournaments';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from './forms.module.css';

export interface FormProps {
  tournament: Tournament;
  fixture: Fixture;
  /** Passed down, since a large round has hundreds of forms. */
  text: EventText;
}

/** Says whose game it is. A slip that has been cut off has no page heading, so this repeats the event and the round. */
export function FormHead({ tournament, fixture, text }: FormProps): ReactNode {
  const t = useText('paper');
  const game = useGameText();
  const { name, kind, revisions, hasColours } = tournament;
  const revision = fixture.section === 'main' && revisions.find(({ round }) => round === fixture.round)?.revision;
  const teamMatch =
    fixture.within === undefined ? undefined : tournament.fixtures.find(({ id }) => id === fixture.within);
  const facts = [
    name,
    text.round(fixture),
    teamMatch?.players.map(text.name).join(' – '),
    revision && t('revision', { revision }),
    (fixture.length !== 1 || !hasColours) && game.length(kind, fixture.length),
  ];
  return (
    <div className={styles.head}>
      <p className={styles.number}>
        <small>
          {teamMatch ? t('columns.board') : text.tableHeading(fixture.section === 'main' ? fixture.round : 'due')}
        </small>
        <b>{text.table(fixture).replace('–', '')}</b>
      </p>
      <p className={styles.facts}>{facts.filter(Boolean).join(' · ')}</p>
      {SEATS.map((seat) => (
        <p key={seat}>
          <small>{text.side(seat)}</small>
          <b>{text.name(fixture.players[seat])}</b>
        </p>
      ))}
    </div>
  );
}

/** The results that this game can have, to tick or to fill in. */
function ResultChoices({ tournament, fixture, text }: FormProps): ReactNode {
  const t = useText('paper');
  const fixtures = useText('fixtures');
  const { win, draw, loss } = tournament.rules.scoring;
  const outcomes = [[win, loss], ...(hasDraws(tournament) ? [[draw, draw]] : []), [loss, win]];
  const played = outcomes.map(([first = 0, second = 0]) =>
    fixtures('score', { first: text.points(first), second: text.points(second) }),
  );
  const scored = fixture.length !== 1;
  return (
    <div className={styles.choices}>
      {scored && (
        <span>
          {t('forms.score')} <span className={styles.box} />–<span className={styles.box} />
        </span>
      )}
      {[...(scored ? [] : played), '+/−', '−/+', '−/−'].map((result, index) => (
        <span key={index}>
          <span className={styles.tick} /> {result}
        </span>
      ))}
    </div>
  );
}

export function Signatures({ labels }: { labels: readonly string[] }): ReactNode {
  return (
    <div className={styles.signatures}>
      {labels.map((label) => (
        <small key={label}>{label}</small>
      ))}
    </div>
  );
}

export function FormFoot(props: FormProps): ReactNode {
  const t = useText('paper');
  const signed = SEATS.map((seat) => t('forms.signature', { who: props.text.side(seat) }));
  return (
    <>
      <ResultChoices {...props} />
      <Signatures labels={[...signed, t('forms.arbiter')]} />
    </>
  );
}
