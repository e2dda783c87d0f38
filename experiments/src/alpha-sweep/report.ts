import type { Block } from '@triway/harness';
import { boundChart, logicChart } from './count-charts.ts';
import { GROWTH_SHARE } from './growth.ts';
import { CLUES, type SweepRow } from './sweep.ts';
import { countTables, timeTables } from './tables.ts';
import { alphaChart, methodChart, sizeChart } from './time-charts.ts';
import { sweepVerdicts } from './verdicts.ts';

const CRITERION =
  'Conclusion 1 has two parts, since a clue grows both with its table and with α. Each comparison takes two median ' +
  'times of the literal method from Table 5, under one logic. For size, they share α, and one table has more objects ' +
  'or attributes than the other and fewer of neither. For α, they share the table. A part is reproduced when the ' +
  `larger case is the slower in at least ${100 * GROWTH_SHARE}% of the comparisons; chance alone would give 50%.`;

const SCOPE =
  'These times describe Triway’s operators, which store a degree for every object whatever α is, and stop reading a ' +
  'column once no further cell can matter. A program that visits only the clue’s objects does more work as α rises. ' +
  'The authors’ program and times are not in our copy, so this run can neither confirm nor contradict what they measured.';

const PRINTED_METHOD =
  'Four UCI data sets, each column divided by its maximum, and four generated ones. A clue gives random degrees to a ' +
  'share α of the objects, and to the attributes. The number of distinct concepts and the time are recorded.';

const REBUILT_METHOD =
  'Class columns are dropped, and α·|U| is rounded to the nearest. X(x) and B(a) are uniform, and C(a) is uniform ' +
  'below 1 − B(a). The operators and the 16 routes are rebuilt too. The paper’s implication is lost, so three are swept.';

const OUR_METHOD =
  `Each data set and α has ${CLUES} clues, the same for every logic and method. The literal method follows all 16 ` +
  'routes; the fast one goes straight to the six concepts that they can reach. Each clue is timed once by each method, ' +
  'after a warm-up on its data set and logic. Times exclude reading a table, drawing a clue, and the one-off ranking ' +
  'of a table’s columns. The same seed gives the same counts; times vary from run to run.';

export function sweepReport(rows: readonly SweepRow[]): Block[] {
  const literal = rows.filter(({ method }) => method === 'literal');
  const fast = rows.filter(({ method }) => method === 'fast');
  return [
    ...sweepVerdicts(rows),
    { kind: 'heading', text: 'How many concepts (the paper’s Table 4)' },
    boundChart(literal),
    logicChart(literal),
    ...countTables(rows),
    { kind: 'heading', text: 'How long it takes (the paper’s Table 5)' },
    { kind: 'text', text: CRITERION, provenance: 'ours' },
    sizeChart(literal),
    alphaChart(literal),
    { kind: 'text', text: SCOPE },
    methodChart(literal, fast),
    ...timeTables(rows),
    { kind: 'heading', text: 'Method' },
    { kind: 'text', text: PRINTED_METHOD, provenance: 'printed' },
    { kind: 'text', text: REBUILT_METHOD, provenance: 'rebuilt' },
    { kind: 'text', text: OUR_METHOD, provenance: 'ours' },
  ];
}
