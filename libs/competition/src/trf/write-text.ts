/** Users' text as part of one line. */
export function oneLine(text: string): string {
  return text
    .replace(/[\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu, ' ')
    .normalize('NFC')
    .trim();
}

/** Programs disagree on the width of a character outside the basic plane, such as an emoji, so none is written. */
export function fitted(text: string, width: number): string {
  return oneLine(text)
    .replace(/[\u{10000}-\u{10ffff}]/gu, '?')
    .slice(0, width)
    .trimEnd();
}

export function column(value: string | number, width: number): string {
  return String(value).padStart(width);
}

/** Points have four columns. From 100 up there is room only for whole ones, and the field is otherwise left blank. */
export function pointsColumn(points: number): string {
  return column([points.toFixed(1), String(points)].find((text) => text.length <= 4) ?? '', 4);
}
