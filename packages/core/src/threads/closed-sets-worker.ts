import { closedSetSearch } from '../closed-sets/closed-sets.ts';
import { serveSearch } from './serve.ts';

serveSearch(closedSetSearch);
