import { serveSearch } from '../../src/threads/serve.ts';
import { numbers } from './numbers.ts';

serveSearch(numbers);
