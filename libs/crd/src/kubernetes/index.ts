/** Schemas for Kubernetes' own types, such as `PodTemplateSpec`, to use as fields of a kind. Each is built when it is first used. */
export * from './by-hand.ts';
export * from './generated.ts';
export { narrowed } from './narrowed.ts';
