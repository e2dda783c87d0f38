export { escapeMarkdown, escapeMarkup } from './escape.ts';
export { markdownTable } from './markdown-table.ts';
