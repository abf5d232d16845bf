import type { Tournament } from '@scorebook/contracts';
import { treesOf } from '@scorebook/ui-formats';
import { cutBracket, legendLine, Tree, useMarks, type Branch } from '@scorebook/ui-paper';
import { useEventText } from '@scorebook/ui-tournaments';
import { chunks } from './fit';
import { LiveBoard } from './live-board';
import { useText } from './messages';
import type { Slides } from './slide';
import styles from './boards.module.css';

/** In ems of the wall. A tree is set a little smaller than a list. */
const TREE = { scale: 0.8, most: 1.3, matchHeight: 2.9, matchWidth: 13.5, heading: 1.5 };
const BOARD_WIDTH = 16;
/** Each board in sight is fetched at each of its moves, and the top ones are those that a hall watches. */
const MOST_BOARDS = 12;

/** Rounds that are over leave the wall, once the tree is too wide to show whole. */
function fromCurrentRound({ rounds, ...tree }: Branch, columns: number): Branch {
  const due = rounds.findIndex((slots) => slots.some(({ fixture }) => fixture.status !== 'done'));
  const latest = Math.max(0, rounds.length - columns);
  return { ...tree, rounds: rounds.slice(due === -1 ? latest : Math.min(due, latest)) };
}

export function useBoardSlides(tournament: Tournament): Record<'bracket' | 'live', Slides> {
  const t = useText('wall');
  const text = useEventText(tournament);
  const marks = useMarks(tournament);

  const bracket: Slides = ({ width, height, em }) => {
    const [across, down] = [width / em, height / em];
    const rows = Math.max(1, Math.floor((down / TREE.scale - TREE.heading) / TREE.matchHeight));
    const columns = Math.max(1, Math.floor(across / TREE.scale / TREE.matchWidth));
    return treesOf(tournament)
      .flatMap((flight) =>
        cutBracket(fromCurrentRound(flight, Math.min(columns, 1 + Math.floor(Math.log2(rows)))), { rows, columns }),
      )
      .filter(({ rounds }) => rounds.flat().some(({ fixture }) => !fixture.bye && fixture.players.some(Boolean)))
      .map((branch) => {
        const tallest = (branch.rounds[0]?.length ?? 1) * TREE.matchHeight + TREE.heading;
        const scale = Math.min(TREE.most, down / tallest, across / (branch.rounds.length * TREE.matchWidth));
        const shown = branch.rounds.flat().map(({ fixture }) => fixture);
        return {
          title: text.section(branch.section, branch.group),
          legend: legendLine([...marks.unscored(shown), ...marks.notes(shown, 'kept')]),
          content: (
            <div className={styles.bracket} style={{ fontSize: `${scale}em` }}>
              <Tree tournament={tournament} branch={branch} />
            </div>
          ),
        };
      });
  };

  const live: Slides = ({ width, em }) =>
    chunks(
      tournament.fixtures.filter((fixture) => fixture.live).slice(0, MOST_BOARDS),
      Math.max(1, Math.floor(width / em / BOARD_WIDTH)),
    ).map((fixtures) => ({
      title: t('views.live'),
      content: (
        <div className={styles.boards}>
          {fixtures.map(
            (fixture) =>
              fixture.matchId && (
                <LiveBoard
                  key={fixture.matchId}
                  id={fixture.matchId}
                  title={
                    tournament.traits.continuous
                      ? text.round(fixture)
                      : t('board', { round: text.round(fixture), board: fixture.table ?? fixture.board })
                  }
                />
              ),
          )}
        </div>
      ),
    }));
  return { bracket, live };
}
