import type { LabelStyle } from '@triway/render';
import { type Command, Option } from 'commander';

/** Where .tex is taken by a table, .tikz still gives the picture. */
export const DRAWING_FORMATS = ['svg', 'png', 'tikz', 'dot', 'html'] as const;
export type DrawingFormat = (typeof DRAWING_FORMATS)[number];

export interface DrawingFlags {
  readonly output?: string;
  readonly labels?: LabelStyle;
  readonly layout?: string;
  readonly maxConcepts?: number;
  readonly beside?: string;
  readonly besideKind?: string;
}

/** Adds `--layout` and a command's own flags for drawing, under one heading. */
export function addDrawingOptions(command: Command, ...own: readonly Option[]): Command {
  const layout = new Option('--layout <file>', 'place the nodes as in a layout saved from the .html page');
  for (const option of [...own, layout]) command.addOption(option.helpGroup('Drawing:'));
  return command;
}

export function labelsOption(): Option {
  const styles: LabelStyle[] = ['full', 'reduced', 'counts'];
  return new Option('--labels <style>', 'what a node shows (default: full in a small lattice, else reduced)').choices(
    styles,
  );
}
