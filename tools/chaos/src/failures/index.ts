export { FAULTS } from './faults.ts';
export { Subject } from './subject.ts';
export { runTrial } from './trial.ts';
export { runRewind } from './rewind.ts';
