/** The subscriber can no longer come to be the same as the publisher. */
export class Outdated extends Error {}
