'use client';

import type { Member, NewResult, RecordedResult } from '@scorebook/contracts';
import { hasRole, useMatches, useRoster, useWrite, write } from '@scorebook/ui-api';
import { colourOf } from '@scorebook/ui-fixtures';
import { Card, Notice, Segmented, usePreference } from '@scorebook/ui-kit';
import { Form, Loaded, Page } from '@scorebook/ui-page';
import { Restricted } from '@scorebook/ui-people';
import { localDay, useNames } from '@scorebook/ui-text';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { OutcomeFields, outcomeOf, type Answers } from './outcome-fields';
import { PlayerField } from './player-field';
import { AnotherDialog, Recorded } from './recorded';
import { hasColours } from '../game-choice/colours';
import { useLastTerms } from './terms';
import { TermsFields } from './terms-fields';

const RECENT_MATCHES = 30;

export function RecordScreen(): ReactNode {
  const t = useText('record');
  return (
    <Restricted to="player">
      {(viewer) => (
        <Page title={t('title')} width="narrow">
          <Recorder viewer={viewer} />
        </Page>
      )}
    </Restricted>
  );
}

function Recorder({ viewer }: { viewer: Member }): ReactNode {
  const roster = useRoster();
  const [done, setDone] = useState<RecordedResult | null>(null);
  // It outlasts one entry, for a pile of results from an earlier evening.
  const [day, setDay] = useState<string | null>(null);
  if (done) return <Recorded match={done} viewerId={viewer.id} onNext={() => setDone(null)} />;
  return (
    <Loaded query={roster}>
      {({ members }) => (
        <ResultForm
          {...{ viewer, day }}
          members={members.filter(({ id }) => id !== viewer.id)}
          onDay={setDay}
          onDone={setDone}
        />
      )}
    </Loaded>
  );
}

interface ResultFormProps {
  viewer: Member;
  /** All but the viewer. */
  members: readonly Member[];
  day: string | null;
  onDay: (day: string | null) => void;
  onDone: (match: RecordedResult) => void;
}

function ResultForm({ viewer, members, day, onDay, onDone }: ResultFormProps): ReactNode {
  const t = useText('record');
  const nameOf = useNames();
  const official = hasRole(viewer, 'arbiter');
  const [whose, setWhose] = usePreference('scorebook.result-whose', ['others', 'own']);
  const own = !official || whose === 'own';
  const [chosen, setChosen] = useState({ first: '', second: '' });
  const [answers, setAnswers] = useState<Answers>({ points: {} });
  const latest = useMatches({ status: 'finished', limit: RECENT_MATCHES, player: own ? viewer.id : undefined }).data;
  const [terms, setTerms] = useLastTerms(latest?.[0]);
  const record = useWrite(
    (request: NewResult) => write('POST /results', { body: request }),
    (match) => match.entry !== 'known' && onDone(match),
  );

  const [first, second] = [own ? viewer.id : chosen.first, chosen.second];
  const outcome = outcomeOf(terms, [first, second], own ? answers : { ...answers, starter: first });
  const option = (id: string): { value: string; label: string } => {
    const member = members.find((each) => each.id === id);
    return { value: id, label: member ? nameOf(member) : t('me') };
  };
  const field = (place: 'first' | 'second', label: string): ReactNode => (
    <PlayerField
      label={label}
      members={members.filter(({ id }) => id !== (place === 'first' ? second : first))}
      recent={latest?.flatMap(({ players }) => players) ?? []}
      value={chosen[place]}
      onChange={(id) => {
        setChosen({ ...chosen, [place]: id });
        // From here on, a match that ends in the hall must not change the game.
        setTerms(terms);
      }}
    />
  );
  const side = (seat: 0 | 1): string =>
    t(`sides.${hasColours(terms.kind) ? colourOf(terms, seat) : seat === 0 ? 'first' : 'second'}`);

  if (members.length === 0) return <Notice>{t('alone')}</Notice>;
  return (
    <Card>
      <Form
        status={record}
        submitLabel={t('submit')}
        incomplete={!outcome}
        onSubmit={() => outcome && record.mutate({ ...terms, ...outcome, playedOn: day || localDay(Date.now()) })}
      >
        <TermsFields
          {...{ day, onDay }}
          value={terms}
          onChange={(next) => {
            setTerms(next);
            setAnswers({ ...answers, points: {} });
          }}
        />
        {official && (
          <Segmented
            label={t('whose.label')}
            value={whose}
            options={(['others', 'own'] as const).map((value) => ({ value, label: t(`whose.${value}`) }))}
            onChange={(next) => {
              setWhose(next);
              setChosen({ ...chosen, first: '' });
            }}
          />
        )}
        {!own && field('first', side(0))}
        {field('second', own ? t('opponent') : side(1))}
        {first && second && (
          <OutcomeFields
            terms={terms}
            players={[option(first), option(second)]}
            asksColours={own}
            value={answers}
            onChange={setAnswers}
          />
        )}
      </Form>
      {record.isSuccess && record.data.entry === 'known' && (
        <AnotherDialog
          match={record.data}
          onSame={() => onDone(record.data)}
          onAnother={() => record.mutate({ ...record.variables, another: true })}
          onClose={record.reset}
        />
      )}
    </Card>
  );
}
