import { hittingSetSearch } from '../hitting-sets/kernel.ts';
import { serveSearch } from './serve.ts';

serveSearch(hittingSetSearch);
