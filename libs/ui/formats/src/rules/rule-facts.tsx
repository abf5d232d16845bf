import type { Tournament } from '@scorebook/contracts';
import { LIMITS } from '@scorebook/games-core';
import { TiebreakList, useDay, useEntrants, useFixtureText } from '@scorebook/ui-fixtures';
import { Facts } from '@scorebook/ui-kit';
import { hasDraws } from '@scorebook/ui-results';
import { useGameText } from '@scorebook/ui-text';
import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';
import type { CommonRule } from '../core/format-ui';
import { useText } from '../messages';
import styles from './rule-facts.module.css';

type Facts<Value = ReactNode> = readonly (readonly [name: string, value: Value] | false)[];

interface RuleFactsProps {
  tournament: Tournament;
  /** The format in a sentence or two. */
  description: string;
  without?: readonly CommonRule[];
  afterDescription?: Facts;
  afterDraw?: Facts;
  /** For where the lengths differ by round. Neighbours of one name and length are told once. */
  roundName?: (round: number) => string;
  /** Of the matches outside the main draw. */
  otherLengths?: Facts<number>;
}

/** The common rules in words, as far as the stages' traits call for them, with room for a format's own. */
export function RuleFacts(props: RuleFactsProps): ReactNode {
  const { tournament, description, without = [], afterDescription = [], afterDraw = [] } = props;
  const t = useText('tournamentRules');
  const format = useFormatter();
  const day = useDay();
  const { points } = useFixtureText(tournament);
  const entrants = useEntrants(tournament);
  const lengths = useLengthFacts(props);
  const { rules, draw, stages } = tournament;
  const { win, loss, pairingBye } = rules.scoring;
  const { byRounds, paired, openEnded, fromFile } = stages[0]?.traits ?? tournament.traits;
  const bracket = stages.some(({ traits }) => traits.bracket);
  const table = stages.some(({ traits }) => !traits.bracket);
  const limited = byRounds && !(openEnded && rules.rounds === LIMITS.swissRounds);
  const following = tournament.status === 'draft' && tournament.roundsSuitField;
  const apart = rules.forbidden.map((group, index) => <p key={index}>{format.list(group.map(entrants.name))}</p>);

  const has = (rule: CommonRule): boolean => !without.includes(rule);
  const teams = rules.teamRules;
  const byes = paired && has('byes');
  const ofMatch = teams?.matchPoints;

  const facts: Facts = [
    [t('names.format'), teams && paired ? t('teamSwiss') : description],
    ...afterDescription,
    ...(teams && ofMatch
      ? ([
          [
            t('names.boards'),
            t('boards', { count: teams.boards, colours: tournament.hasColours ? teams.colours : 'none' }),
          ],
          table && [
            t('names.matchPoints'),
            t('scoring', { win: points(ofMatch.win), draw: points(ofMatch.draw), loss: points(ofMatch.loss) }),
          ],
          table && [t('names.primaryScore'), t(`primaryScores.${rules.primaryScore ?? 'matchPoints'}`)],
          paired && [
            t('names.teamBye'),
            t('teamBye', { matchPoints: points(ofMatch.pairingBye), gamePoints: points(teams.byeGamePoints) }),
          ],
        ] satisfies Facts)
      : []),
    limited && [
      t('names.rounds'),
      t(openEnded ? 'mostRounds' : following ? 'roundsToSuit' : 'rounds', { count: rules.rounds }),
    ],
    rules.deadline !== null && [t('names.deadline'), day(rules.deadline)],
    !fromFile && [t('names.draw'), t(`draws.${draw}`)],
    ...afterDraw,
    ...(fromFile || !has('length') ? [] : lengths),
    table &&
      has('scoring') && [
        t('names.scoring'),
        t('scoring', { win: points(win), draw: points(rules.scoring.draw), loss: points(loss) }),
      ],
    byes && !teams && [t('names.pairingBye'), t('pairingBye', { points: points(pairingBye) })],
    byes && [t('names.byeLimit'), t(teams ? 'teamByeLimit' : 'byeLimit', { count: rules.byeLimit })],
    byes && [t('names.lateByes'), t('lateByes', { count: rules.lateByes })],
    apart.length > 0 && [t('names.forbidden'), apart],
    table && has('tiebreaks') && [t('names.tiebreaks'), <TiebreakList key="tiebreaks" codes={rules.tiebreaks} />],
    table && has('tieRule') && [t('names.tieRule'), t(`tieRules.${rules.tieRule}`, { stages: stages.length })],
    (hasDraws(tournament) || teams !== undefined) &&
      (bracket || rules.tieRule === 'play-off') && [
        t(bracket ? 'names.drawRule' : 'names.playOffDraw', { stages: stages.length }),
        t(`drawRules.${rules.drawRule}`),
      ],
    rules.tables !== null && [t('names.tables'), t('tables', { count: rules.tables })],
    table && has('corrections') && [t('names.corrections'), t(`corrections.${rules.corrections}`)],
  ];
  return (
    <div className={styles.rules}>
      <Facts items={facts.filter((fact) => fact !== false)} />
    </div>
  );
}

function useLengthFacts({ tournament, roundName, otherLengths = [] }: RuleFactsProps): Facts {
  const t = useText('tournamentRules');
  const game = useGameText();
  const text = useFixtureText(tournament);
  const { kind, lengths } = tournament;
  const nameOf = roundName ?? ((round: number) => text.round({ section: 'main', round }));

  const byRound = lengths
    .map((length, index) => [nameOf(index + 1), length] as const)
    .filter(([name, length], index, all) => name !== all[index - 1]?.[0] || length !== all[index - 1]?.[1]);
  const main: Facts<number> = new Set(lengths).size === 1 ? [[t('names.length'), lengths[0] ?? 1]] : byRound;
  return [...main, ...otherLengths].map((fact) => fact && [fact[0], game.length(kind, fact[1])]);
}
