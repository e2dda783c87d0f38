import { type Block, type Chart, summarize } from '@triway/harness';
import { FOLDS, type FoldRow, LEVELS, OPTIMAL_SCALES, type Scale, SHARED_SCALES } from './folds.ts';

/** The counts of one data set at one scale, summed over the folds. */
type Total = Pick<FoldRow, 'dataset' | 'scale' | 'rules' | 'heldOut' | 'covered' | 'correct' | 'majority'>;
type Totals = Readonly<Record<Scale, Total>>;

const COMPARED = ['finest', ...OPTIMAL_SCALES] as const;

const percent = (part: number, whole: number): string => (whole === 0 ? '' : `${((100 * part) / whole).toFixed(1)}%`);

export function generalisationBlocks(rows: readonly FoldRow[]): Block[] {
  const heading: Block = { kind: 'heading', text: 'Do coarser rules generalise better?' };
  if (rows.length === 0)
    return [heading, { kind: 'text', text: 'Not measured: none of the real tables could be had.' }];
  const totals = summarize(rows, ['dataset', 'scale'], {
    rules: ['mean', 'rules'],
    heldOut: ['sum', 'heldOut'],
    covered: ['sum', 'covered'],
    correct: ['sum', 'correct'],
    majority: ['sum', 'majority'],
  });
  const sets = [...new Set(totals.map(({ dataset }) => dataset))].map((name) => {
    const own = totals.filter(({ dataset }) => dataset === name);
    return Object.fromEntries(own.map((total) => [total.scale, total])) as Totals;
  });
  const compared = sets.flatMap((set) => COMPARED.map((scale) => set[scale]));
  const folds = rows.filter(({ scale }) => scale === 'finest');
  return [
    optimumVerdict(sets),
    coarserVerdict(sets),
    heading,
    {
      kind: 'text',
      provenance: 'ours',
      text:
        `The paper infers this from the number of rules, and tests it on no new object. Here each table is split into ${FOLDS} ` +
        `stratified folds. The training rows alone give ${LEVELS} levels of equal-width bins (16 down to 2), one optimum ` +
        '(stepwise, in column order) and the full rules. A held-out object is covered if it meets a premise, and gets the ' +
        'most certain decision. Coarsening cannot lower coverage, so the question is whether the newly covered objects ' +
        'are decided rightly. Dropping attributes is our addition. The printed algorithm found an optimum on ' +
        `${folds.filter(({ printed }) => printed === 'an optimum').length} of the ${folds.length} training tables.`,
    },
    outcomeChart(compared, sets),
    {
      kind: 'table',
      title: 'Held-out objects, pooled over the folds',
      provenance: 'ours',
      table: {
        header: ['Table', 'Scale', 'Mean rules', 'Covered', 'Right, of covered', 'Right, of all', 'Largest class'],
        rows: totals.map(({ dataset, scale, rules, heldOut, covered, correct, majority }) => [
          dataset,
          scale,
          Math.round(rules),
          percent(covered, heldOut),
          percent(correct, covered),
          percent(correct, heldOut),
          percent(majority, heldOut),
        ]),
      },
    },
  ];
}

function tally(sets: readonly Totals[], test: (set: Totals) => boolean): string {
  return `${sets.filter(test).length} of ${sets.length}`;
}

function verdict(claim: string, isWhole: boolean, isPart: boolean, evidence: string): Block {
  const finding = isWhole ? 'reproduced' : isPart ? 'partly reproduced' : 'not reproduced';
  return { kind: 'verdict', claim, provenance: 'printed', finding, evidence };
}

/** NaN, which compares with nothing, if no object is covered. */
function precision({ correct, covered }: Total): number {
  return correct / covered;
}

function gains({ finest, optimal }: Totals): boolean {
  return optimal.correct > finest.correct;
}

function optimumVerdict(sets: readonly Totals[]): Block {
  const comparable = sets.filter(({ finest }) => finest.covered > 0);
  const isLessExact = ({ finest, optimal }: Totals): boolean => precision(optimal) < precision(finest);
  return verdict(
    'Rules at an optimal combination generalise better than those at the finest.',
    // Wider coverage alone brings more right answers, so the claim also needs them to be right as often.
    sets.every(gains) && !comparable.some(isLessExact),
    sets.some(gains),
    `They decide more held-out objects rightly on ${tally(sets, gains)} tables. Where they apply, they are right ` +
      `less often on ${tally(comparable, isLessExact)} tables on which the finest rules apply at all. Counting an ` +
      'uncovered object as wrong, they beat guessing the largest class on ' +
      `${tally(sets, ({ optimal }) => optimal.correct > optimal.majority)}.`,
  );
}

function coarserVerdict(sets: readonly Totals[]): Block {
  const rises = (set: Totals): boolean =>
    SHARED_SCALES.slice(1).every((scale, index) => set[scale].correct >= set[SHARED_SCALES[index]].correct) &&
    set.coarsest.correct > set.finest.correct;
  const exceptions = sets.filter((set) => !rises(set)).map(({ finest }) => finest.dataset);
  return verdict(
    'The coarser the levels, the better the rules generalise.',
    sets.every(rises),
    sets.some(rises),
    `With all attributes at one level, the number decided rightly rises from 16 bins to 2 without a fall on ${tally(sets, rises)} ` +
      `tables${exceptions.length > 0 ? `; not on ${exceptions.join(', ')}` : ''}. Among covered objects, 2 bins are right less often than 4 on ` +
      `${tally(sets, (set) => precision(set.coarsest) < precision(set['level 3']))}.`,
  );
}

function outcomeChart(totals: readonly Total[], sets: readonly Totals[]): Chart {
  const outcomes = ['right', 'wrong', 'no rule applies'];
  const values = totals.flatMap(({ dataset, scale, heldOut, covered, correct }) =>
    [correct, covered - correct, heldOut - covered].map((objects, order) => ({
      label: `${dataset}, ${scale}`,
      outcome: outcomes[order],
      order,
      objects,
    })),
  );
  return {
    kind: 'chart',
    name: 'generalisation',
    title: `Optimal rules decide more new objects rightly than the finest on ${tally(sets, gains)} tables`,
    caption:
      'Held-out objects of all folds. A full rule names every attribute, so on a wide table few objects meet one. ' +
      'Rows that a table repeats are kept, so a held-out row may have a twin in training.',
    provenance: 'ours',
    spec: {
      height: { step: 20 },
      data: { values },
      mark: 'bar',
      encoding: {
        y: { field: 'label', type: 'nominal', sort: null, title: null },
        x: { field: 'objects', type: 'quantitative', stack: 'normalize', title: 'Share of the held-out objects' },
        color: {
          field: 'outcome',
          type: 'nominal',
          scale: { domain: outcomes, range: ['#0072b2', '#d55e00', '#cccccc'] },
          title: 'Outcome',
        },
        order: { field: 'order' },
      },
    },
  };
}
