/** The simulation as a suite of `npm run chaos`. docs/coordination.md says what it covers. */
export { run, usage } from './command.ts';
