/**
 * Defines a kind once, in zod, for its TypeScript type and its CustomResourceDefinition alike.
 * A rule that the CRD cannot carry is an error when the CRD is made, never a silent loss.
 */
export { type Crd, toCrd, withConversion } from './crd.ts';
export { defineKind, isCustom, type Column, type CustomKind, type ObjectOf } from './define-kind.ts';
export { immutable, keyedList, rules, type Rule } from './markers.ts';
export { register } from './register.ts';
export type { Schema } from './structural.ts';
