'use client';

import type { NewPractice, PracticeOffer } from '@scorebook/contracts';
import { LEVELS, SEATS, type Level } from '@scorebook/games-core';
import { routeQuery, useWrite, write } from '@scorebook/ui-api';
import { colourOf } from '@scorebook/ui-fixtures';
import { Card, FieldGroup, Segmented, SelectField } from '@scorebook/ui-kit';
import { Form, Loaded, matchUrl, Page } from '@scorebook/ui-page';
import { Restricted } from '@scorebook/ui-people';
import { defaultChoice, GameFields, hasColours, linkedChoice } from '@scorebook/ui-play';
import { useQuery } from '@tanstack/react-query';
import { useRouter, useSearchParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { NoEngine } from '../lines/no-advice';
import { useText } from '../messages';

const COLOURS = ['white', 'black'] as const;

export function PracticeScreen(): ReactNode {
  return <Restricted to="player">{() => <Practice />}</Restricted>;
}

function Practice(): ReactNode {
  const t = useText('practice');
  const query = useQuery(routeQuery('GET /practice', { follows: [] }));
  return (
    <Page title={t('title')} lead={t('lead')} width="narrow">
      <Loaded query={query}>{(offer) => <PracticeForm {...offer} />}</Loaded>
    </Page>
  );
}

function PracticeForm({ games }: PracticeOffer): ReactNode {
  const t = useText('practice');
  const router = useRouter();
  const search = useSearchParams();
  const missingFor = (kind: string): string | null => games.find((game) => game.kind === kind)?.missing ?? null;
  const [choice, setChoice] = useState(() => {
    const linked = linkedChoice(search);
    const playable = games.find(({ missing }) => missing === null);
    return search.has('kind') || !missingFor(linked.kind) ? linked : defaultChoice(playable?.kind);
  });
  const [level, setLevel] = useState<Level>(2);
  const [colour, setColour] = useState<(typeof COLOURS)[number]>();
  const start = useWrite(
    (body: NewPractice) => write('POST /practice', { body }),
    (match) => router.push(matchUrl(match.id)),
  );
  const missing = missingFor(choice.kind);
  const seat = SEATS.find((each) => hasColours(choice.kind) && colourOf({ variant: '', ...choice }, each) === colour);

  return (
    <Card>
      <Form
        status={{ isPending: start.isPending || start.isSuccess, error: start.error }}
        submitLabel={t('start')}
        incomplete={missing !== null}
        onSubmit={() => start.mutate({ ...choice, level, seat })}
      >
        <GameFields value={choice} onChange={setChoice} untimed />
        {missing && <NoEngine name={missing} />}
        <FieldGroup label={t('level')} hint={t(`levels.${level}`)}>
          <Segmented
            label={t('level')}
            value={String(level)}
            options={LEVELS.map((each) => ({ value: String(each), label: String(each) }))}
            onChange={(value) => setLevel(LEVELS.find((each) => String(each) === value) ?? level)}
          />
        </FieldGroup>
        {hasColours(choice.kind) && (
          <SelectField
            label={t('colour.label')}
            unset={t('colour.lot')}
            values={COLOURS}
            value={colour}
            nameOf={(each) => t(`colour.${each}`)}
            onChange={setColour}
          />
        )}
      </Form>
    </Card>
  );
}
