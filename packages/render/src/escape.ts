import { printable } from '@triway/core';
import { escape as escapeEntities } from 'html-escaper';

/** Text that shows as it is in HTML or SVG, between tags or in a quoted attribute. */
export function escapeMarkup(text: string): string {
  return escapeEntities(printable(text));
}

/** Text that shows as it is, on one line, in a paragraph, heading or table cell of GitHub-flavoured Markdown. */
export function escapeMarkdown(text: string): string {
  // After inline markup come the marks that start a bare link, a list or a rule.
  return printable(text)
    .trim()
    .replace(/[\\`*_[\]<>|~&$#@]|:(?=\/\/)|(?<=www)\.|^[-+](?![\d.])|(?<=^\d+)[.)](?!\S)/gi, '\\$&');
}
