import type { DiagramNode } from '../diagram.ts';
import { LINE_HEIGHT, widthOf } from '../text.ts';

/** y grows downwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle around its centre. */
export interface Box extends Point, Size {}

/** Where one diagram's nodes are, and for each cover the corners of its line, from the upper end down. */
export interface Placement {
  readonly boxes: readonly Box[];
  readonly bends: readonly (readonly Point[])[];
}

const DOT = 10;

export function isDot({ label, heading = [] }: DiagramNode): boolean {
  return label.length + heading.length === 0;
}

export function sizeOf(node: DiagramNode): Size {
  if (isDot(node)) return { width: DOT, height: DOT };
  const lines = [...(node.heading ?? []), ...node.label];
  return { width: 2 * Math.ceil(Math.max(...lines.map(widthOf)) / 2) + 12, height: lines.length * LINE_HEIGHT + 6 };
}

/** Where lines meet a node from above (-1) or below (1): at the middle of that edge, or at the centre of a dot. */
export function portOf({ x, y, height }: Box, side: -1 | 1): Point {
  return { x, y: height > DOT ? y + (side * height) / 2 : y };
}

/** Whether a line that runs down from one point to another comes within `margin` of a box. */
export function meets(from: Point, to: Point, box: Box, margin: number): boolean {
  const top = Math.max(from.y, box.y - box.height / 2 - margin);
  const bottom = Math.min(to.y, box.y + box.height / 2 + margin);
  if (top >= bottom) return false;
  const [first, last] = [top, bottom].map((y) => from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y) - box.x);
  const reach = box.width / 2 + margin;
  return Math.min(first, last) < reach && Math.max(first, last) > -reach;
}
