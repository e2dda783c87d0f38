export type { DatasetEntry } from './datasets/catalogue.ts';
export { type Dataset, type DatasetOptions, DatasetUnavailableError, loadDataset } from './datasets/load-dataset.ts';
export { readJson, readText, type TextOptions } from './files/read-text.ts';
export { writeWhole } from './files/write-whole.ts';
export { parseTable, type ReadTable, readTable } from './read-table.ts';
export { describeReading, type Reading, type ReadOptions } from './reading.ts';
