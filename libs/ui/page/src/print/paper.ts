import { createContext, useEffect, type Context } from 'react';

export const PAPERS = ['a4', 'letter'] as const;
export type Paper = (typeof PAPERS)[number];

/** In millimetres. */
export interface PageSize {
  readonly width: number;
  readonly height: number;
}

const UPRIGHT: Record<Paper, PageSize> = { a4: { width: 210, height: 297 }, letter: { width: 215.9, height: 279.4 } };

export const PIXELS_PER_MM = 96 / 25.4;

export interface Printing {
  readonly paper: Paper;
  /** The time of the data on the pages. */
  readonly at: number;
}

export const PrintingContext: Context<Printing> = createContext<Printing>({ paper: 'a4', at: 0 });

export function pageSize(paper: Paper, landscape: boolean): PageSize {
  const { width, height } = UPRIGHT[paper];
  return landscape ? { width: height, height: width } : { width, height };
}

/** Tells the printer. The pages bring their own margins, which leaves the browser no room to add its address. */
export function usePageRule(paper: Paper, landscape: boolean): void {
  useEffect(() => {
    // The content security policy forbids a style element, and `@page` cannot read a custom property.
    const [sheet] = document.styleSheets;
    if (!sheet) return undefined;
    const text = `@page { size: ${paper} ${landscape ? 'landscape' : 'portrait'}; margin: 0 }`;
    const rule = sheet.cssRules[sheet.insertRule(text, sheet.cssRules.length)];
    return () => sheet.deleteRule([...sheet.cssRules].findIndex((each) => each === rule));
  }, [paper, landscape]);
}
