import type { Location } from '@howdah/api';

type Buckets = Pick<Location, 's3' | 'gcs' | 'azure'>;

/** Each Database has a folder of its own, so that a clone with the same settings is never taken for it. */
export function bucketOf({ s3, gcs, azure }: Buckets, namespace: string, name: string): Buckets {
  const own = <Bucket extends { path?: string; endpoint?: string }>(bucket: Bucket): Bucket => ({
    ...bucket,
    path: ['', ...(bucket.path ?? '').split('/').filter(Boolean), namespace, name].join('/'),
    endpoint: bucket.endpoint?.replace(/^https:\/\/|\/$/g, ''),
  });
  return { ...(s3 && { s3: own(s3) }), ...(gcs && { gcs: own(gcs) }), ...(azure && { azure: own(azure) }) };
}
