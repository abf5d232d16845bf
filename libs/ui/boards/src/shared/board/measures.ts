export interface Position {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Position, Size {}

export function contains(box: Box, { x, y }: Position): boolean {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

/** Where an HTML element must sit to cover a box of the drawing. */
export function percentages(drawing: Size, box: Box): Record<'left' | 'top' | 'width' | 'height', string> {
  const across = (units: number): string => `${(100 * units) / drawing.width}%`;
  const down = (units: number): string => `${(100 * units) / drawing.height}%`;
  return { left: across(box.x), top: down(box.y), width: across(box.width), height: down(box.height) };
}
