import type { Tournament } from '@scorebook/contracts';
import { LIMITS } from '@scorebook/games-core';
import {
  formatName,
  isBracket,
  isPaired,
  TiebreakList,
  useDay,
  useEntrants,
  useFixtureText,
} from '@scorebook/ui-fixtures';
import { Facts } from '@scorebook/ui-kit';
import { hasDraws } from '@scorebook/ui-results';
import { useGameText } from '@scorebook/ui-text';
import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from './rules-in-words.module.css';

type Fact = readonly [string, ReactNode];

export function RulesInWords({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('tournamentRules');
  const format = useFormatter();
  const day = useDay();
  const { points } = useFixtureText(tournament);
  const entrants = useEntrants(tournament);
  const lengths = useLengthFacts(tournament);
  const { rules, draw } = tournament;
  const { win, loss, pairingBye } = rules.scoring;
  const [bracket, paired, lives] = [isBracket(tournament), isPaired(tournament), tournament.format === 'lives'];
  const listed = tournament.format === 'listed';
  const limited = !listed && !rules.league && !bracket && !(lives && rules.rounds === LIMITS.swissRounds);
  const following = tournament.status === 'draft' && tournament.roundsSuitField;
  const apart = rules.forbidden.map((group, index) => <p key={index}>{format.list(group.map(entrants.name))}</p>);

  const facts: (Fact | false)[] = [
    [t('names.format'), t(`formats.${formatName(tournament)}`, { cycles: rules.cycles })],
    lives && [t('names.lives'), t('lives', { count: rules.lives })],
    limited && [
      t('names.rounds'),
      t(lives ? 'mostRounds' : following ? 'roundsToSuit' : 'rounds', { count: rules.rounds }),
    ],
    rules.deadline !== null && [t('names.deadline'), day(rules.deadline)],
    !listed && [t('names.draw'), t(`draws.${draw}`)],
    rules.accelerated && [t('names.accelerated'), t('accelerated')],
    rules.thirdPlace && [t('names.thirdPlace'), t('thirdPlace')],
    rules.lastChance && [t('names.lastChance'), t('lastChance')],
    ...(listed ? [] : lengths),
    !bracket && [
      t('names.scoring'),
      t('scoring', { win: points(win), draw: points(rules.scoring.draw), loss: points(loss) }),
    ],
    paired && [t('names.pairingBye'), t('pairingBye', { points: points(pairingBye) })],
    paired && [t('names.byeLimit'), t('byeLimit', { count: rules.byeLimit })],
    paired && [t('names.lateByes'), t('lateByes', { count: rules.lateByes })],
    apart.length > 0 && [t('names.forbidden'), apart],
    !bracket && [t('names.tiebreaks'), <TiebreakList key="tiebreaks" codes={rules.tiebreaks} />],
    !bracket && [t('names.tieRule'), t(`tieRules.${rules.tieRule}`)],
    hasDraws(tournament) &&
      (bracket || rules.tieRule === 'play-off') && [
        t(bracket ? 'names.drawRule' : 'names.playOffDraw'),
        t(`drawRules.${rules.drawRule}`),
      ],
    rules.tables !== null && [t('names.tables'), t('tables', { count: rules.tables })],
    !bracket && [t('names.corrections'), t(`corrections.${rules.corrections}`)],
  ];
  return (
    <div className={styles.rules}>
      <Facts items={facts.filter((fact) => fact !== false)} />
    </div>
  );
}

function useLengthFacts(tournament: Tournament): Fact[] {
  const t = useText('tournamentRules');
  const game = useGameText();
  const text = useFixtureText(tournament);
  const { kind, format, lengths, rules } = tournament;
  const lower = format === 'consolation' ? 'consolation' : format === 'double-elimination' ? 'lower' : null;

  const named: [string, number][] =
    new Set(lengths).size === 1
      ? [[t('names.length'), lengths[0] ?? 1]]
      : lengths.map((length, index) => [text.round({ section: 'main', round: index + 1 }), length]);
  if (lower) named.push([text.section(lower), rules.consolationLength]);
  if (rules.lastChance) named.push([text.section('last-chance'), rules.lastChanceLength]);
  return named.map(([name, length]) => [name, game.length(kind, length)]);
}
