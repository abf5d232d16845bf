import { ARROW_COLOURS, NOTE_LIMITS } from '@scorebook/study';
import { Button, IconButton, Muted, Notice, Row } from '@scorebook/ui-kit';
import { ErrorNotice } from '@scorebook/ui-page';
import { Glyphs, useMoveLabel } from '@scorebook/ui-play';
import { ArrowUpToLine, Eraser, MoveUpRight, Trash2, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import styles from './board.module.css';
import { useRefusalText } from './use-refusal';
import type { Study } from './use-study';

const MOVE_GLYPHS = [1, 2, 3, 4, 5, 6] as const;
const POSITION_GLYPHS = [18, 16, 14, 10, 13, 15, 17, 19] as const;

/** A move has at most one glyph of each group. SGF has only the first. */
function GlyphPicker({ study, ofMovesOnly }: { study: Study; ofMovesOnly: boolean }): ReactNode {
  const t = useText('study');
  const names = useText('moves');
  const glyphs = study.noted?.own?.glyphs ?? [];
  return (ofMovesOnly ? [MOVE_GLYPHS] : [MOVE_GLYPHS, POSITION_GLYPHS]).map((group, index) => {
    const others = glyphs.filter((glyph) => !group.some((each) => each === glyph));
    return (
      <div
        key={index}
        className={styles.choices}
        role="group"
        aria-label={t(index === 0 ? 'moveGlyphs' : 'positionGlyphs')}
      >
        {group.map((glyph) => (
          <Button
            key={glyph}
            size="small"
            aria-label={names(`glyphs.${glyph}`)}
            aria-pressed={glyphs.includes(glyph)}
            data-repeatable
            onClick={() =>
              study.remark({ glyphs: glyphs.includes(glyph) ? others : [...others, glyph].sort((a, b) => a - b) })
            }
          >
            <Glyphs glyphs={[glyph]} />
          </Button>
        ))}
      </div>
    );
  });
}

function PenPicker({ study }: { study: Study }): ReactNode {
  const t = useText('study');
  return (
    <>
      <div className={styles.choices} role="group" aria-label={t('colour')}>
        {ARROW_COLOURS.map((colour) => (
          <Button
            key={colour}
            size="small"
            aria-label={t(`colours.${colour}`)}
            aria-pressed={study.pen === colour}
            onClick={() => study.setPen(colour)}
          >
            <span className={styles.swatch} data-colour={colour} />
          </Button>
        ))}
        <Button
          size="small"
          aria-label={t('clearArrows')}
          title={t('clearArrows')}
          disabled={!study.noted?.own?.arrows}
          onClick={() => study.remark({ arrows: [] })}
        >
          <Eraser />
        </Button>
      </div>
      <Muted>{t('drawHint')}</Muted>
    </>
  );
}

interface NoteEditorProps {
  study: Study;
  ofMovesOnly: boolean;
  /** The ways into and out of variations. */
  children: ReactNode;
}

/** What is said about the position on the board, and the tools to say more. On a phone it is right under the board. */
export function NoteEditor({ study, ofMovesOnly, children }: NoteEditorProps): ReactNode {
  const t = useText('study');
  const labelOf = useMoveLabel(study.kind);
  const refusal = useRefusalText(study.kind, study.refusal);
  const [picking, setPicking] = useState(false);
  const { noted, own, pen, promote, remove, undo } = study;
  const said = [noted?.preface, noted?.othersComment ?? noted?.comment].filter(Boolean).join('\n');
  const stranded = study.stranded.flatMap(({ move, comment }) => (comment ? `${move}: ${comment}` : []));

  return (
    <section className={styles.editor} aria-label={t('editor')}>
      {children}
      {said && <p className={styles.said}>{said}</p>}
      <div className={styles.writing}>
        <textarea
          rows={1}
          maxLength={NOTE_LIMITS.comment}
          aria-label={t('comment')}
          placeholder={noted?.step ? t('commentOn', { move: labelOf(noted.step) }) : t('commentOnStart')}
          value={noted?.own?.comment ?? ''}
          onChange={({ target }) => study.remark({ comment: target.value.replace(/[^\P{Cc}\n\t]|\p{Cs}/gu, '') })}
        />
        <IconButton
          variant="secondary"
          label={t('glyphs')}
          aria-expanded={picking}
          disabled={!noted?.step}
          onClick={() => setPicking(!picking)}
        >
          !?
        </IconButton>
        <IconButton
          variant="secondary"
          label={t('draw')}
          aria-pressed={pen !== null}
          onClick={() => study.setPen(pen ? null : 'green')}
        >
          <MoveUpRight />
        </IconButton>
      </div>
      {picking && noted?.step && <GlyphPicker study={study} ofMovesOnly={ofMovesOnly} />}
      {pen && <PenPicker study={study} />}
      <Row>
        {promote && (
          <Button size="small" onClick={promote}>
            <ArrowUpToLine />
            {t('promote')}
          </Button>
        )}
        {undo && (
          <Button size="small" onClick={undo}>
            <Undo2 />
            {t('undo')}
          </Button>
        )}
        {remove && (
          <Button size="small" onClick={remove}>
            <Trash2 />
            {t('remove')}
          </Button>
        )}
        {(own.status === 'unsaved' || own.revision > 0) && (
          <span className={styles.saving}>
            {t(own.status === 'saved' ? 'saved' : own.error ? 'notSaved' : 'saving')}
          </span>
        )}
      </Row>
      {refusal && <Notice tone="danger">{refusal}</Notice>}
      <ErrorNotice error={own.error} />
      {stranded.length > 0 && (
        <Notice tone="warning">
          <strong>{t('stranded')}</strong>
          <p className={styles.said}>{stranded.join('\n')}</p>
        </Notice>
      )}
    </section>
  );
}
