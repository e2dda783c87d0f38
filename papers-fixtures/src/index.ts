export { fixturePath } from './fixture-path.ts';
