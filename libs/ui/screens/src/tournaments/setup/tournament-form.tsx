import type { GameChoice, NewTournament, Tournament } from '@scorebook/contracts';
import { Card, Choice, Columns, FieldGroup, Muted } from '@scorebook/ui-kit';
import { useState, type ReactNode } from 'react';
import { useRoster } from '../../api/members';
import { Form, type FormProps } from '../../parts/form';
import { defaultChoice, GameFields } from '../../parts/game-fields';
import { Loaded } from '../../parts/loaded';
import { NameField } from '../../parts/name-field';
import { useText } from '../../text/use-text';
import { PlayerPicker } from './player-picker';
import { RoundLengths } from './round-lengths';
import { SeedingList } from './seeding-list';

const DRAWS = ['seeded', 'lot'] as const;

interface TournamentFormProps {
  draft?: Tournament;
  status: FormProps['status'];
  onSave: (tournament: NewTournament) => void;
  onCancel: () => void;
}

export function TournamentForm({ draft, status, onSave, onCancel }: TournamentFormProps): ReactNode {
  const t = useText('tournamentForm');
  const roster = useRoster();
  const [choice, setChoice] = useState<GameChoice>(() => ({
    ...defaultChoice(draft?.kind),
    ...(draft && { variant: draft.variant, options: draft.options, clock: draft.clock }),
  }));
  const [picked, setPicked] = useState(() => draft?.entrants.map(({ id }) => id) ?? []);
  const [draw, setDraw] = useState(draft?.draw ?? 'seeded');
  // Counted back from the final, so that a late entry adds a first round and leaves the final as it was set.
  const [fromFinal, setFromFinal] = useState(() => draft?.lengths.toReversed() ?? []);

  const byId = new Map(roster.data?.members.map((member) => [member.id, member]));
  const players = picked.flatMap((id) => byId.get(id) ?? []);
  const rounds = Math.ceil(Math.log2(Math.max(players.length, 1)));
  const lengths = Array.from(
    { length: rounds },
    (_, index) => fromFinal[rounds - 1 - index] ?? fromFinal.at(-1) ?? choice.length ?? 1,
  );

  function save(name: string): void {
    onSave({
      name,
      kind: choice.kind,
      variant: choice.variant,
      options: choice.options,
      clock: choice.clock,
      format: 'knockout',
      players: players.map(({ id }) => id),
      lengths,
      draw,
    });
  }

  return (
    <Form
      status={status}
      submitLabel={t('save')}
      incomplete={rounds === 0}
      onSubmit={(field) => save(field('name'))}
      onCancel={onCancel}
    >
      <Card>
        <NameField label={t('name')} name="name" defaultValue={draft?.name} />
        <GameFields
          tournament
          value={choice}
          onChange={(next) => {
            if (next.kind !== choice.kind) setFromFinal([]);
            setChoice(next);
          }}
        />
      </Card>
      <Columns even>
        <Card title={t('pick')}>
          <Loaded query={roster}>
            {({ members }) => <PlayerPicker members={members} picked={picked} onChange={setPicked} />}
          </Loaded>
        </Card>
        <Card title={t('field', { count: players.length })}>
          <FieldGroup label={t('draw')}>
            {DRAWS.map((value) => (
              <Choice
                key={value}
                type="radio"
                name="draw"
                checked={draw === value}
                onChange={() => setDraw(value)}
                label={t(`${value}.label`)}
                hint={t(`${value}.hint`)}
              />
            ))}
          </FieldGroup>
          <SeedingList players={players} seeded={draw === 'seeded'} onChange={setPicked} />
          <Muted>{rounds === 0 ? t('tooFew') : t('shape', { rounds, byes: 2 ** rounds - players.length })}</Muted>
        </Card>
      </Columns>
      {rounds > 0 && (
        <RoundLengths kind={choice.kind} lengths={lengths} onChange={(next) => setFromFinal(next.toReversed())} />
      )}
    </Form>
  );
}
