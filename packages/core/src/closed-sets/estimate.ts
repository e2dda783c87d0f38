import { type Random, seededRandom } from '../random.ts';
import { sizeOf, wordsFor } from '../sets/index.ts';
import { type ClosedSetEstimate, probeTree } from './probe.ts';
import { type ClosedSetProblem, checkClosedSetProblem } from './problem.ts';
import { isBetterTransposed, transposedProblem } from './transposed.ts';

/** In the units of `Branch.work`: about 0.15 s. */
const WORK = 40e6;
/** A table that takes more than this to load leaves no time to probe it. */
const MOST_LOADING = 4e6;

/**
 * About how many closed sets there are, in a few tenths of a second at most, by sampling the search tree. Small
 * numbers are exact. Of a large table only some rows are read, and the number is extrapolated, more roughly. The same
 * seed (default 1) gives the same answer on every machine.
 */
export function estimateClosedSets(
  problem: ClosedSetProblem,
  { seed = 1 }: { readonly seed?: number } = {},
): ClosedSetEstimate {
  checkClosedSetProblem(problem);
  const isTurned = !problem.minSupport && isBetterTransposed(problem);
  return probeOrExtrapolate(isTurned ? transposedProblem(problem) : problem, seededRandom(seed));
}

function probeOrExtrapolate(problem: ClosedSetProblem, random: Random): ClosedSetEstimate {
  const { rowCount, columns } = problem;
  const height = wordsFor(rowCount);
  const loading = columns.reduce((sum, column) => sum + 2 * sizeOf(column) + height, 4 * rowCount);
  if (loading <= MOST_LOADING || height < 4) return probeTree(problem, WORK, random);

  // The number is taken to grow as a power of the rows, which two samples give.
  const fewer = Math.max(1, Math.floor((height * MOST_LOADING) / loading / 8));
  const more = Math.min(4 * fewer, height - 1);
  const stripes = random.sample(rowCount >> 5, more);
  const few = probeStripes(problem, stripes.subarray(0, fewer), random);
  const many = probeStripes(problem, stripes, random);
  const power = many > few && few > 0 ? Math.log(many / few) / Math.log(more / fewer) : 0;
  const concepts = Math.round(many * (rowCount / (32 * more)) ** power);
  return { concepts: Math.min(concepts, 2 ** Math.min(rowCount, columns.length)), isExact: false };
}

/** The estimate for some stripes of 32 rows, with the minimum support in proportion. */
function probeStripes(problem: ClosedSetProblem, stripes: Int32Array, random: Random): number {
  const rowCount = 32 * stripes.length;
  const columns = problem.columns.map((column) => stripes.map((stripe) => column[stripe]));
  const minSupport = Math.ceil(((problem.minSupport ?? 0) * rowCount) / problem.rowCount);
  return probeTree({ rowCount, columns, minSupport }, WORK / 2, random).concepts;
}
