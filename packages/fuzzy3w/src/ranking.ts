import type { FuzzyContext } from '@triway/core';

/** Each column's objects in nearly ascending order of degree. */
export interface Ranking {
  /** Laid out like `context.degrees`, column after column. */
  readonly objects: Int32Array;
  /** The degrees of `objects`, in the same places. */
  readonly degrees: Float64Array;
  /** By attribute: its least degree. */
  readonly lowest: Float64Array;
  /** By attribute: its greatest degree. */
  readonly highest: Float64Array;
  /** By attribute: no degree exceeds one that is ranked after it by more than this. */
  readonly slack: Float64Array;
}

/** Enough to leave little slack, and few enough to stay in the processor's nearest cache. */
const MOST_BUCKETS = 2048;

const rankings = new WeakMap<FuzzyContext, Ranking>();

/** The context's ranking, built on first use by one bucket pass a column, which costs far less than a sort. */
export function rankingOf(context: FuzzyContext): Ranking {
  let ranking = rankings.get(context);
  if (!ranking) {
    const width = context.attributes.length;
    ranking = {
      objects: new Int32Array(context.degrees.length),
      degrees: new Float64Array(context.degrees.length),
      lowest: new Float64Array(width),
      highest: new Float64Array(width),
      slack: new Float64Array(width),
    };
    const starts = new Int32Array(Math.min(MOST_BUCKETS, context.objects.length) + 2);
    for (let attribute = 0; attribute < width; attribute++) rankColumn(context, attribute, starts, ranking);
    rankings.set(context, ranking);
  }
  return ranking;
}

function rankColumn(context: FuzzyContext, attribute: number, starts: Int32Array, ranking: Ranking): void {
  const { degrees } = context;
  const height = context.objects.length;
  const first = attribute * height;
  let lowest = 1;
  let highest = 0;
  for (let cell = first; cell < first + height; cell++) {
    if (degrees[cell] < lowest) lowest = degrees[cell];
    if (degrees[cell] > highest) highest = degrees[cell];
  }

  // The margin keeps the highest degree inside the last bucket, and the scale finite on a constant column.
  const buckets = starts.length - 1;
  const bucketWidth = Math.max(0, highest - lowest) / buckets + 1e-12;
  const scale = 1 / bucketWidth;
  starts.fill(0);
  for (let cell = first; cell < first + height; cell++) starts[(((degrees[cell] - lowest) * scale) | 0) + 1]++;
  for (let bucket = 1; bucket < buckets; bucket++) starts[bucket] += starts[bucket - 1];
  const { objects, degrees: ranked } = ranking;
  for (let object = 0; object < height; object++) {
    const degree = degrees[first + object];
    const rank = first + starts[((degree - lowest) * scale) | 0]++;
    objects[rank] = object;
    ranked[rank] = degree;
  }

  // A column of few values, whose long runs of ties would be costly to walk past, comes out in exact order.
  let descents = 0;
  for (let rank = first + 1; rank < first + height; rank++) descents |= +(ranked[rank] < ranked[rank - 1]);
  ranking.lowest[attribute] = lowest;
  ranking.highest[attribute] = highest;
  ranking.slack[attribute] = descents ? bucketWidth + 1e-12 : 0;
}
