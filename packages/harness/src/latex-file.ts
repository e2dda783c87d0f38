import { escapeLatex, latexTable } from '@triway/core';
import type { TableBlock } from './blocks.ts';

// Results are written in these. pdflatex stops at each, and xelatex's default font drops it.
const SYMBOLS =
  'αalpha βbeta γgamma δdelta εvarepsilon ζzeta ηeta θtheta ιiota κkappa λlambda μmu νnu ξxi πpi ρrho σsigma τtau ' +
  'υupsilon φvarphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΦPhi ΨPsi ΩOmega ≠neq ≈approx ' +
  '∞infty ∈in ∉notin ⊂subset ⊆subseteq ⊇supseteq ∪cup ∩cap ∘circ ⇒Rightarrow ⇔Leftrightarrow ↔leftrightarrow';
const SPELLINGS = new Map([
  ...SYMBOLS.split(' ').map((entry): [string, string] => [entry[0], `$\\${entry.slice(1)}$`]),
  ...[...'₀₁₂₃₄₅₆₇₈₉ᵢⱼₖₙ'].map((low): [string, string] => [low, `\\textsubscript{${low.normalize('NFKC')}}`]),
  ...[...'⁰¹²³⁴⁵⁶⁷⁸⁹ⁿᵀ'].map((high): [string, string] => [high, `\\textsuperscript{${high.normalize('NFKC')}}`]),
  ['⁺', '$^+$'],
  ['⁻', '$^-$'],
  ['−', '$-$'],
]);

/** A table to `\input` into a manuscript that loads booktabs. The float and its caption are left to the manuscript. */
export function latexFile({ title, provenance, table }: TableBlock): string {
  const tabular = Array.from(latexTable(table), (character) => SPELLINGS.get(character) ?? character).join('');
  return `% ${escapeLatex(title)} (${provenance})\n% Needs \\usepackage{booktabs}.\n${tabular}`;
}
