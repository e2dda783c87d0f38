export {
  type AsyncSearchOptions,
  checkSearchOptions,
  type Progress,
  type SearchOptions,
  type Shard,
  TimeLimitError,
} from './options.ts';
