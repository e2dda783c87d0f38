export * from './latex.ts';
export * from './markdown.ts';
export * from './text-table.ts';
