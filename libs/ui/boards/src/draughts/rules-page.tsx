import { DRAUGHTS_VARIANTS, layoutOf } from '@scorebook/draughts';
import type { ReactNode } from 'react';
import { Diagram } from '../grid/diagram';
import type { BoardCatalogue, RulesProps } from '../shared/game-ui';
import { RulesPage, type Section } from '../shared/rules/rules-page';
import { draughtsLook } from './look';
import { EXAMPLES } from './rules/examples';
import { OUTLINES } from './rules/outlines';

const catalogue: BoardCatalogue = async (language) => (await import(`./rules/${language}.json`)).default;

export function Rules(props: RulesProps): ReactNode {
  const variant = DRAUGHTS_VARIANTS.find((known) => known === props.variant) ?? DRAUGHTS_VARIANTS[0];
  const layout = layoutOf(variant);
  const look = draughtsLook(layout, false);
  const { interpreted, moving, capturing, draws } = OUTLINES[variant];
  const { pieces, path, taken, after } = EXAMPLES[variant];

  const sections: Section[] = [
    {
      title: 'start',
      text: [`intro.${variant}`, ...(interpreted ? ['interpretation'] : []), 'aim'],
      figures: [{ caption: 'start', drawing: <Diagram look={look} pieces={layout.start} /> }],
    },
    { title: 'moving', text: moving },
    {
      title: 'capturing',
      text: ['compulsory', ...capturing],
      figures: [
        {
          caption: `before.${variant}`,
          drawing: <Diagram look={look} pieces={pieces} path={path} marks={{ taken }} />,
        },
        { caption: `after.${variant}`, drawing: <Diagram look={look} pieces={after} marks={{ played: path }} /> },
      ],
    },
    { title: 'draws', text: ['repetition', ...draws] },
    { title: 'playing', text: ['entering'] },
  ];
  return <RulesPage catalogue={catalogue} sections={sections} />;
}
