/** A name in double quotes, in which a quote is doubled, or else anything up to a comma. */
const ITEM = /\s*"((?:[^"]|"")*)"\s*(?=[,，]|$)|[^,，]+/g;

/**
 * A parser for names typed with commas, which a repeated flag adds to. A name that holds a comma goes in double
 * quotes, as in CSV. An empty text is the empty list.
 */
export function nameList(text: string, earlier: readonly string[] = []): string[] {
  const names = [...text.matchAll(ITEM)].map(([bare, quoted]) => quoted?.replaceAll('""', '"') ?? bare.trim());
  return [...earlier, ...names.filter((name) => name !== '')];
}
