import { useSize } from '@scorebook/ui-kit';
import { use, useLayoutEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { PageFrame, type Heading } from './page-frame';
import { paginate, type Measured, type Run } from './paginate';
import { pageSize, PIXELS_PER_MM, PrintingContext, usePageRule } from './paper';
import type { Part } from './parts';
import styles from './pages.module.css';

/** A printer rounds lines a little differently from a screen. */
const SLACK_PIXELS = 2 * PIXELS_PER_MM;

const heightOf = (element: Element): number => element.getBoundingClientRect().height;

function measure(element: Element | undefined, { fit, rows: count }: Part): Measured {
  if (!element || count === 0) return { lead: 0, rows: [] };
  if (fit === 'page') return { lead: 0, rows: [Infinity] };
  const rows = [...element.querySelectorAll('[data-row]')].map(heightOf);
  if (rows.length === 0) return { lead: 0, rows: [heightOf(element)], closing: fit === 'closing' };
  return {
    lead: rows.reduce((rest, row) => rest - row, heightOf(element)),
    rows,
    whole: fit === 'whole',
    opening: fit === 'opening',
  };
}

interface PagesProps {
  heading: Heading;
  parts: readonly Part[];
  landscape?: boolean;
}

/**
 * A sheet, inside a `PrintDesk`. It is laid out once out of sight, measured, and cut into pages here and not by the
 * browser: so the preview is what is printed, and every browser repeats the headings and numbers the pages.
 */
export function Pages({ heading, parts, landscape = false }: PagesProps): ReactNode {
  const { paper } = use(PrintingContext);
  const { width, height } = pageSize(paper, landscape);
  const gauge = useRef<HTMLDivElement>(null);
  const [pages, setPages] = useState<Run[][]>([]);
  const [preview, previewRef] = useSize();
  usePageRule(paper, landscape);

  useLayoutEffect(() => {
    const body = gauge.current?.querySelector('[data-body]');
    if (!body) return;
    // Sizes also change with no render, as when a font arrives.
    const observer = new ResizeObserver(cut);
    function cut(): void {
      // While printing, the gauge is not laid out.
      if (!body || heightOf(body) === 0) return;
      const measured = parts.map((part, index) => measure(body.children[index], part));
      const next = paginate(measured, heightOf(body) - SLACK_PIXELS);
      setPages((known) => (JSON.stringify(known) === JSON.stringify(next) ? known : next));
    }
    [body, ...body.children].forEach((element) => observer.observe(element));
    cut();
    return () => observer.disconnect();
  }, [parts, paper, landscape]);

  const scale = Math.min(1, (preview?.width ?? Infinity) / (width * PIXELS_PER_MM));
  const sizes = { '--width': `${width}mm`, '--height': `${height}mm`, '--scale': scale } as CSSProperties;
  return (
    <div ref={previewRef} className={styles.pages} style={sizes}>
      <div ref={gauge} className={styles.gauge} aria-hidden inert>
        <PageFrame heading={heading} page={1} pages={1}>
          {parts.map((part, index) => (
            <div key={index} className={styles.part}>
              {part.fit !== 'page' && part.render(0, part.rows)}
            </div>
          ))}
        </PageFrame>
      </div>
      {pages.map((runs, index) => (
        <div key={index} className={styles.leaf}>
          <PageFrame heading={heading} page={index + 1} pages={pages.length}>
            {runs.map(({ part, from, to }) => (
              <div key={part} className={styles.part} data-fit={parts[part]?.fit}>
                {parts[part]?.render(from, to)}
              </div>
            ))}
          </PageFrame>
        </div>
      ))}
    </div>
  );
}
