// The lower neighbours of a concept are the maximal sets among its extent cut by each column outside its intent.
import type { ClosedSetProblem } from '../closed-sets/index.ts';
import { Frames, HEADER } from './frames.ts';
import type { IntentIndex } from './intent-index.ts';
import { Links } from './links.ts';

const CELLS_BETWEEN_CHECKS = 1 << 18;
/** A concept that waits: its position, its record, whether it is its parent's last, and the parent's frame. */
const TASK = 6;

/**
 * Links each closed set to the greatest ones below it, those with fewer rows. It walks down the covers depth first,
 * so that each concept's table is cut from that of a neighbour.
 *
 * @param onStep is called now and then with the share of the concepts that are done.
 */
export function linkCovers(problem: ClosedSetProblem, index: IntentIndex, onStep: (fraction: number) => void): Links {
  const { count, words, intents, supports } = index.sets;
  const links = new Links(count);
  const frames = new Frames(problem);
  const cuts = new GreatestCuts(problem.columns.length);
  const intent = new Int32Array(words);
  const isReached = new Uint8Array(count);
  // No cut leads to a concept without rows. It lies under each concept that has no other below it.
  const rowless = supports.indexOf(0);

  const tasks = [supports.indexOf(problem.rowCount), 0, 1, frames.start, frames.end, frames.stride];
  let work = 0;
  for (let waiting = TASK, done = 0; waiting > 0; done++) {
    waiting -= TASK;
    const concept = tasks[waiting];
    frames.start = tasks[waiting + 3];
    frames.end = tasks[waiting + 4];
    frames.stride = tasks[waiting + 5];
    work += frames.end - frames.start;
    frames.descend(tasks[waiting + 1], tasks[waiting + 2] === 1);
    const found = cuts.find(frames);
    if (found === 0 && rowless >= 0 && concept !== rowless) links.add(concept, rowless);

    const firstTask = waiting;
    for (let cut = 0; cut < found; cut++) {
      for (let word = 0; word < words; word++) intent[word] = intents[concept * words + word];
      const record = cuts.records[cut];
      for (let column = frames.cells[record]; column >= 0; column = cuts.twins[column]) {
        intent[column >> 5] |= 1 << column;
      }
      const lower = index.find(intent);
      links.add(concept, lower);
      if (isReached[lower] === 1) continue;
      isReached[lower] = 1;
      tasks[waiting] = lower;
      tasks[waiting + 1] = record;
      tasks[waiting + 2] = waiting === firstTask ? 1 : 0;
      tasks[waiting + 3] = frames.start;
      tasks[waiting + 4] = frames.end;
      tasks[waiting + 5] = frames.stride;
      waiting += TASK;
    }
    if (work < CELLS_BETWEEN_CHECKS) continue;
    work = 0;
    onStep(done / count);
  }
  return links;
}

/** The maximal records of a frame. Columns with equal records together extend the intent to one neighbour's. */
class GreatestCuts {
  readonly records: Int32Array;
  /** For a maximal record's column, the next column with the same rows, or −1. */
  readonly twins: Int32Array;
  readonly #unions: Int32Array;

  constructor(columnCount: number) {
    this.records = new Int32Array(columnCount);
    this.twins = new Int32Array(columnCount);
    this.#unions = new Int32Array(columnCount);
  }

  /** Fills `records`, and returns their number. */
  find({ cells, start, end, stride }: Frames): number {
    const { records, twins } = this;
    const unions = this.#unions;
    // One set lies within another only if the union of its words does, and for one word that settles it.
    const isOneWord = stride === HEADER + 1;
    let count = 0;
    candidates: for (let record = start; record < end; record += stride) {
      const union = cells[record + 1];
      for (let rival = 0; rival < count; rival++) {
        const shared = union & unions[rival];
        if (shared !== union && shared !== unions[rival]) continue;
        const other = records[rival];
        const isWithin = shared === union && (isOneWord || liesWithin(cells, record, other, stride));
        const isAround = shared === unions[rival] && (isOneWord || liesWithin(cells, other, record, stride));
        if (isWithin && isAround) {
          twins[cells[record]] = twins[cells[other]];
          twins[cells[other]] = cells[record];
        }
        if (isWithin) continue candidates;
        if (!isAround) continue;
        records[rival] = records[--count];
        unions[rival--] = unions[count];
      }
      twins[cells[record]] = -1;
      records[count] = record;
      unions[count++] = union;
    }
    return count;
  }
}

function liesWithin(cells: Int32Array, part: number, whole: number, stride: number): boolean {
  for (let word = HEADER; word < stride; word++) if ((cells[part + word] & ~cells[whole + word]) !== 0) return false;
  return true;
}
