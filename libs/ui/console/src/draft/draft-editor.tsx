import type { Draft, Pairing, Tournament } from '@scorebook/contracts';
import { isRefusal, useWrite } from '@scorebook/ui-api';
import { useEntrants } from '@scorebook/ui-fixtures';
import { Button, Card, lineStyles, Muted, Notice, Row, Stack } from '@scorebook/ui-kit';
import { Loaded } from '@scorebook/ui-page';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { makeDraft, saveDraft, useDraft } from './api';
import { DraftBoard } from './draft-board';
import { DraftWarnings } from './draft-warnings';
import { paired, samePairing, swapped, unpaired } from './edits';
import { PairingFailure } from './pairing-failure';
import type { Editing } from './player-chip';
import { Pool } from './pool';
import styles from './draft.module.css';

interface DraftEditorProps {
  tournament: Tournament;
  chooser: ReactNode;
}

export function DraftEditor(props: DraftEditorProps): ReactNode {
  const query = useDraft(props.tournament.id);
  // The draft was published or discarded, and the tournament's query has not caught up yet.
  const gone = isRefusal(query.error, 'draft-not-found');
  return (
    <Loaded query={gone ? { ...query, error: null } : query}>{(draft) => <Editor {...props} draft={draft} />}</Loaded>
  );
}

/** The server takes no pairing with someone who has left or asked for a bye since the draft was made. */
function withoutAbsentees({ entrants }: Tournament, { round, locked, amends }: Draft, pairing: Pairing): Pairing {
  // A late entrant's credit for the current round is listed as a bye, yet does not keep them from playing it.
  return entrants
    .filter(({ id, status, byes }) => !locked.includes(id) && (status !== 'active' || (!amends && round in byes)))
    .reduce((rest, { id }) => unpaired(rest, id), pairing);
}

function Editor({ tournament, chooser, draft }: DraftEditorProps & { draft: Draft }): ReactNode {
  const t = useText('console');
  const entrants = useEntrants(tournament);
  const [chosen, setChosen] = useState<string | null>(null);
  const which = draft.amends ? 'current' : 'next';
  const change = useWrite((pairing: Pairing | null) =>
    pairing
      ? saveDraft(tournament.id, draft, withoutAbsentees(tournament, draft, pairing))
      : makeDraft(tournament.id, { round: which }),
  );

  const editing: Editing = {
    tournament,
    draft,
    chosen,
    busy: change.isPending,
    save(pairing) {
      // Each edit starts from the draft on the screen, which has to show the one before.
      if (change.isPending) return;
      setChosen(null);
      change.mutate(pairing);
    },
    choose(player) {
      if (chosen === null || chosen === player) return setChosen(chosen === null ? player : null);
      const bothFree = draft.unpaired.includes(chosen) && draft.unpaired.includes(player);
      editing.save((bothFree ? paired : swapped)(draft, chosen, player));
    },
  };
  const { computed, outdated } = draft;
  const action = (label: string, pairing: Pairing | null): ReactNode => (
    <Button size="small" disabled={change.isPending} onClick={() => change.mutate(pairing)}>
      {label}
    </Button>
  );

  return (
    <Card flush className={styles.draft} title={t('draft.title', { round: draft.round })} action={chooser}>
      <div className={lineStyles.inset}>
        <Stack gap="s">
          {outdated && (
            <Notice tone="danger">
              <Stack gap="s">
                <p>{t('draft.outdated')}</p>
                <Row>
                  {action(t('draft.again'), null)}
                  {action(t('draft.keep'), draft)}
                </Row>
              </Stack>
            </Notice>
          )}

          <DraftWarnings tournament={tournament} draft={draft} />
          <PairingFailure tournament={tournament} round={which} error={change.error} />
          {!outdated && !computed && <Row>{action(t('draft.byRules'), null)}</Row>}
          {!outdated && computed && !samePairing(draft, computed) && <Row>{action(t('draft.computed'), computed)}</Row>}
          <div aria-live="polite">
            <Muted>{chosen ? t('draft.chosen', { name: entrants.name(chosen) }) : t('draft.howTo')}</Muted>
          </div>
        </Stack>
      </div>
      <ol className={styles.boards}>
        {draft.pairs.map((pair, index) => (
          <DraftBoard key={index} editing={editing} pair={pair} number={index + 1} />
        ))}
        {draft.bye && <DraftBoard editing={editing} pair={[draft.bye]} />}
      </ol>
      <Pool editing={editing} />
    </Card>
  );
}
