import type { LateEntry, ListedPlayer, Person, Tournament } from '@scorebook/contracts';
import { detailsFromList } from '@scorebook/federation/listed';
import { searchMembers, useRoster } from '@scorebook/ui-api';
import { ListMatches } from '@scorebook/ui-federation';
import { byeHolder, useEntrants } from '@scorebook/ui-fixtures';
import { useEntryText } from '@scorebook/ui-formats';
import {
  Button,
  Choice,
  FieldGroup,
  LinkButton,
  Muted,
  NameField,
  NumberField,
  numberOf,
  SelectField,
} from '@scorebook/ui-kit';
import { FormDialog, Loaded, tournamentUrl } from '@scorebook/ui-page';
import { AddTeamButton } from '@scorebook/ui-teams';
import { useNames } from '@scorebook/ui-text';
import { UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { CallOffFields } from './call-off-fields';
import { useLateEntry } from './use-late-entry';

const SUGGESTIONS = 5;
const GUEST = 'guest';

export function LateEntryButton({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('consolePlayers');
  const [asking, setAsking] = useState(false);
  if (tournament.boards) return tournament.status !== 'finished' && <AddTeamButton tournament={tournament} />;
  return (
    <>
      {tournament.status === 'draft' && (
        <LinkButton size="small" href={tournamentUrl(tournament.id)}>
          {t('changeField')}
        </LinkButton>
      )}
      {tournament.status === 'running' && (
        <Button size="small" onClick={() => setAsking(true)}>
          <UserPlus />
          {t('late.label')}
        </Button>
      )}
      {asking && <LateEntryDialog tournament={tournament} onClose={() => setAsking(false)} />}
    </>
  );
}

/** Someone who could still play a late-comer in the round that is going on. */
function waitingPlayer(tournament: Tournament): string | undefined {
  const holder =
    tournament.traits.paired && tournament.next === 'results' && byeHolder(tournament, tournament.published);
  return tournament.entrants.find(({ id, status }) => id === holder && status === 'active')?.id;
}

interface LateEntryProps {
  tournament: Tournament;
  /** Who has arrived, where that is known. */
  member?: Person;
  onClose: () => void;
}

export function LateEntryDialog({ tournament, member, onClose }: LateEntryProps): ReactNode {
  const t = useText('consolePlayers');
  const members = useText('members');
  const nameOf = useNames();
  const entrants = useEntrants(tournament);
  const roster = useRoster();
  // The form must not change shape while its own entry and pairing arrive.
  const [before] = useState(tournament);
  const [search, setSearch] = useState(
    () => roster.data?.members.find(({ id }) => id === member?.id)?.name ?? member?.name ?? '',
  );
  const [picked, setPicked] = useState(member?.id);
  const [listed, setListed] = useState<ListedPlayer>();
  const [partner, setPartner] = useState<string>();
  const enter = useLateEntry(before, onClose);
  const own = useEntryText(tournament, 'lateEntry');
  // These use the live tournament, since a match may be called while the form is open.
  const callsOff = (!enter.isPending && tournament.lateEntry?.callsOff) || [];
  const [agreed, setAgreed] = useState<string[]>([]);

  const name = search.trim();
  const holder = waitingPlayer(before);
  const everyone = roster.data?.members ?? [];
  const byId = everyone.filter(({ federationDetails }) => federationDetails?.fideId === (listed?.id ?? name));
  const found = byId.length > 0 || !name ? byId : searchMembers(everyone, name);
  const isEntered = (member: string): boolean =>
    before.entrants.some(({ id, persons }) => id === member || persons?.some((each) => each.id === member));
  const free = found.filter(({ id }) => !isEntered(id)).slice(0, SUGGESTIONS);
  const twin = free.length === 0 ? found[0] : undefined;
  // A guest is never the default while the name may be a member's.
  const choice = picked ?? free[0]?.id ?? (name && roster.data && !twin && !tournament.doubles ? GUEST : undefined);
  const partners = new Map(
    roster.data?.members.filter(({ id }) => id !== choice && !isEntered(id)).map((each) => [each.id, nameOf(each)]),
  );
  const option = (value: string, label: string): ReactNode => (
    <Choice
      key={value}
      type="radio"
      name="who"
      label={label}
      checked={choice === value}
      onChange={() => setPicked(value)}
    />
  );

  function submit(field: (name: string) => string): void {
    if (!choice) return;
    const rating = numberOf(field('rating'));
    const entry: LateEntry =
      choice === GUEST
        ? { name, rating, child: Boolean(field('child')), details: listed && detailsFromList(listed) }
        : { player: choice, partner, rating };
    enter.mutate({ entry: { ...entry, callOff: agreed }, opponent: field('pair') ? holder : undefined });
  }

  return (
    <FormDialog
      title={t('late.label')}
      status={enter}
      submitLabel={t('late.submit')}
      incomplete={
        !choice ||
        (tournament.doubles && (!partner || partner === choice)) ||
        callsOff.some((id) => !agreed.includes(id))
      }
      onSubmit={submit}
      onCancel={onClose}
    >
      <NameField
        label={t('late.name')}
        hint={name ? undefined : t('late.nameHint')}
        value={search}
        onChange={({ target }) => {
          setSearch(target.value);
          setPicked(undefined);
          setListed(undefined);
        }}
      />
      {name && (
        <Loaded query={roster}>
          {() => (
            <FieldGroup label={t('late.who')} hint={twin && t('late.entered', { name: nameOf(twin) })}>
              {free.map((member) => option(member.id, nameOf(member)))}
              {!tournament.doubles && option(GUEST, t('late.guest', { name }))}
            </FieldGroup>
          )}
        </Loaded>
      )}
      {choice === GUEST && tournament.kind === 'chess' && !listed && (
        <ListMatches
          text={name}
          onPick={(player) => {
            setSearch(player.name);
            setPicked(undefined);
            setListed(player);
          }}
        />
      )}
      {choice === GUEST && listed && <Muted>{t('late.listed', { id: listed.id })}</Muted>}
      {choice === GUEST && (
        <Choice type="checkbox" name="child" label={members('child.yes')} hint={members('child.shortened')} />
      )}
      {tournament.doubles && (
        <SelectField
          label={t('late.partner')}
          unset={t('late.choosePartner')}
          values={[...partners.keys()]}
          value={partner}
          nameOf={(id) => partners.get(id) ?? ''}
          onChange={setPartner}
        />
      )}
      <NumberField name="rating" label={t('late.rating')} min={1} max={9999} />
      {holder && (
        <Choice
          type="checkbox"
          name="pair"
          defaultChecked
          label={t('late.pair', { name: entrants.name(holder) })}
          hint={t('late.pairHint', { round: before.published })}
        />
      )}
      <CallOffFields {...{ tournament, callsOff, agreed }} onChange={setAgreed} />
      <Muted>
        {own ??
          (before.traits.paired
            ? t('late.missed', { count: before.rules.lateByes })
            : t(
                before.traits.bracket
                  ? before.stage > 0
                    ? 'late.closed'
                    : 'late.bracket'
                  : before.stages[0]?.groups.length
                    ? 'late.groups'
                    : 'late.roundRobin',
              ))}
      </Muted>
    </FormDialog>
  );
}
