/** A change that would break something written against a release. */
export interface Finding {
  /** Such as `databases.howdah.dev/v1alpha1.spec.replicas`. */
  path: string;
  /** What happened to it. With the path, this is what a waiver names. */
  change: string;
  cure: string;
}

export function explain({ path, change, cure }: Finding): string {
  return `${path} ${change}. ${cure}.`;
}
