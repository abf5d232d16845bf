import type { MoneyTerms, PrizeRule, Prizes, Tournament } from '@scorebook/contracts';
import { LIMITS } from '@scorebook/games-core';
import { usePrizes, useWrite } from '@scorebook/ui-api';
import { Button, Muted, Row } from '@scorebook/ui-kit';
import { FormDialog } from '@scorebook/ui-page';
import { Award, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { MoneyFields } from './money-fields';
import { PrizeFields, type PrizeDraft } from './prize-fields';
import { sideFlightsOf } from './rule-fields';
import { savePrizes } from './save-prizes';
import { usePrizeText } from './use-prize-text';

const TYPES = ['place', 'flight', 'rating', 'age', 'sex', 'club', 'special'] as const;
const PERSONAL: readonly string[] = ['age', 'sex', 'club'];
const USUAL_RATING_LIMIT = 1600;
const USUAL_AGE_LIMIT = 18;

export function EditPrizesButton({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('prizes');
  const { data } = usePrizes(tournament.id);
  // The list as it was when editing began, so that another arbiter's change is a conflict and is not overwritten.
  const [edited, setEdited] = useState<Prizes>();
  return (
    <>
      <Button disabled={!data} onClick={() => setEdited(data)}>
        <Award />
        {t('prizes.edit')}
      </Button>
      {edited && <Editor tournament={tournament} prizes={edited} onClose={() => setEdited(undefined)} />}
    </>
  );
}

function Editor({
  tournament,
  prizes,
  onClose,
}: {
  tournament: Tournament;
  prizes: Prizes;
  onClose: () => void;
}): ReactNode {
  const t = useText('prizes');
  const common = useText('common');
  const fixtures = useText('fixtures');
  const text = usePrizeText();
  const flights = sideFlightsOf(tournament);

  function usualLabel(rule: PrizeRule): string {
    if (rule.type === 'special') return t('prizes.types.special');
    if (rule.type === 'flight') return fixtures('title', { section: rule.section.replace('-', '_') });
    if (rule.type === 'place') return t('prizes.usual.place', { place: rule.place });
    if (rule.type === 'sex') return t(`prizes.usual.${rule.sex}`);
    if (rule.type === 'club') return t('prizes.usual.club', { club: rule.club.trim() }).slice(0, LIMITS.nameLength);
    const [from, under] = [String(rule.from ?? ''), String(rule.under ?? '')];
    if (rule.type === 'age')
      return t(`prizes.usual.${from && under ? 'ages' : from ? 'senior' : 'junior'}`, { from, under });
    return from ? t('prizes.usual.band', { from, to: String(rule.under - 1) }) : t('prizes.usual.rating', { under });
  }

  const [drafts, setDrafts] = useState(() =>
    prizes.items.map((prize, key): PrizeDraft => {
      const label = text.label(prize);
      return {
        key,
        label: label === usualLabel(prize.rule) ? '' : label,
        amount: prize.amount,
        value: prize.value ?? '',
        rule: prize.rule,
      };
    }),
  );
  const { currency = '', sharing = 'equal', whole = false } = prizes.money ?? {};
  const [terms, setTerms] = useState<MoneyTerms>({ currency, sharing, whole });
  const anyMoney = drafts.some(({ amount }) => amount);
  const save = useWrite(() => {
    const items = drafts.map(({ label, amount, value, rule }) => ({
      amount,
      label: label.trim() || usualLabel(rule),
      value: value.trim() || null,
      rule,
    }));
    return savePrizes(tournament.id, { items, money: anyMoney ? terms : null, revision: prizes.revision });
  }, onClose);

  function add(type: PrizeRule['type']): void {
    const place = 1 + Math.max(0, ...drafts.map(({ rule }) => (rule.type === 'place' ? rule.place : 0)));
    const rules = {
      place: { type: 'place', place },
      flight: {
        type: 'flight',
        section:
          flights.find((each) => !drafts.some(({ rule }) => rule.type === 'flight' && rule.section === each)) ??
          'consolation',
      },
      rating: { type: 'rating', under: USUAL_RATING_LIMIT },
      age: { type: 'age', under: USUAL_AGE_LIMIT },
      sex: { type: 'sex', sex: 'w' },
      club: { type: 'club', club: '' },
      special: { type: 'special', player: null },
    } as const;
    const key = 1 + Math.max(0, ...drafts.map((draft) => draft.key));
    setDrafts([...drafts, { key, label: '', amount: null, value: '', rule: rules[type] }]);
  }

  return (
    <FormDialog
      title={t('prizes.edit')}
      status={save}
      submitLabel={common('save')}
      onSubmit={() => save.mutate()}
      onCancel={onClose}
    >
      {drafts.map((draft, index) => (
        <PrizeFields
          key={draft.key}
          {...{ tournament, draft }}
          number={index + 1}
          usualLabel={usualLabel(draft.rule)}
          onChange={(changed) => setDrafts(drafts.with(index, changed))}
          onRaise={() => setDrafts(drafts.toSpliced(index, 1).toSpliced(index - 1, 0, draft))}
          onRemove={() => setDrafts(drafts.toSpliced(index, 1))}
        />
      ))}
      <Row>
        {TYPES.filter((type) =>
          type === 'flight' ? flights.length > 0 : !(tournament.boards && PERSONAL.includes(type)),
        ).map((type) => (
          <Button key={type} onClick={() => add(type)}>
            <Plus />
            {t(`prizes.types.${type}`)}
          </Button>
        ))}
      </Row>
      {anyMoney && <MoneyFields terms={terms} onChange={setTerms} />}
      <Muted>
        {anyMoney ? `${t(`prizes.sharing.${terms.sharing}.rule`)} ${t('prizes.moneyRule')}` : t('prizes.rule')}
      </Muted>
      {drafts.some(({ rule }) => PERSONAL.includes(rule.type)) && <Muted>{t('prizes.personal')}</Muted>}
    </FormDialog>
  );
}
