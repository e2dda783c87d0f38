import { escapeLatex, latexTable } from '@triway/core';
import type { TableBlock } from './blocks.ts';

// Statistics are written in these, and pdflatex stops at each.
const GREEK =
  'αalpha βbeta γgamma δdelta εvarepsilon ζzeta ηeta θtheta ιiota κkappa λlambda μmu νnu ξxi πpi ρrho σsigma τtau ' +
  'υupsilon φvarphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΦPhi ΨPsi ΩOmega';
const SPELLINGS = new Map([
  ...GREEK.split(' ').map((entry): [string, string] => [entry[0], `$\\${entry.slice(1)}$`]),
  ['−', '$-$'],
]);

/** A table to `\input` into a manuscript that loads booktabs. The float and its caption are left to the manuscript. */
export function latexFile({ title, provenance, table }: TableBlock): string {
  const tabular = Array.from(latexTable(table), (character) => SPELLINGS.get(character) ?? character).join('');
  return `% ${escapeLatex(title)} (${provenance})\n% Needs \\usepackage{booktabs}.\n${tabular}`;
}
