import { type Controller, defineController, type Outcome, ready, stalled } from 'howdah/controller';
import { childName, digest } from 'howdah/naming';
import { Bucket } from './kind.ts';
import { type Found, OWNER_TAG, type S3 } from './s3.ts';

/** No watch tells of a change on the S3 server, so every outcome asks to look again after `checkMs`. */
export function bucketController(s3: S3, checkMs: number): Controller {
  function notOurs(name: string, { metadata }: Bucket): Outcome {
    const cure = `If it is, give it the tag ${OWNER_TAG}=${metadata.uid}.`;
    return stalled('NotOurs', `The bucket "${name}" is not tagged as this object's. ${cure}`, checkMs);
  }

  return defineController({
    name: 'bucket',
    for: Bucket,

    async reconcile(bucket, ctx) {
      const { metadata, spec, status } = bucket;
      const name = nameOf(bucket);
      let found = await s3.inspect(name, ctx.signal);
      if (!found) {
        // A stale cache must not bring back the bucket of an object that has been deleted.
        await ctx.live.confirm();
        await s3.create(name, ctx.signal);
        if (status?.bucketName) await ctx.event('Recreated', `"${name}" had gone. The new one is empty.`, 'Warning');
        found = { tagged: false, versioning: false, empty: true };
      }
      if (!isOurs(found, bucket)) return notOurs(name, bucket);

      if (!found.tagged) await s3.setOwner(name, metadata.uid, ctx.signal);
      if (found.versioning !== spec.versioning) await s3.setVersioning(name, spec.versioning, ctx.signal);
      ctx.status.set({ bucketName: name });
      return ready(`The bucket "${name}" is as the spec asks.`, checkMs);
    },

    async finalize(bucket, ctx) {
      if (bucket.spec.deletionPolicy === 'Retain') return ready();
      const name = nameOf(bucket);
      const found = await s3.inspect(name, ctx.signal);
      if (!found || !isOurs(found, bucket)) return ready();
      if (!found.empty) {
        const cure = 'Empty it, old versions included, or set spec.deletionPolicy to Retain.';
        return stalled('NotEmpty', `The bucket "${name}" still holds objects. ${cure}`, checkMs);
      }
      // The policy may have become Retain since the cache saw it.
      await ctx.live.confirm();
      await s3.remove(name, ctx.signal);
      return ready();
    },
  });
}

/** With the UID in it, no other object has this name, and a pass that follows a crash finds the same bucket. */
function nameOf({ metadata: { name, uid } }: Bucket): string {
  return childName(name, digest(uid, 16));
}

/** Creating and tagging are two requests, so a crash can leave our bucket without its tag. It is then still empty. */
function isOurs({ tagged, owner, empty }: Found, { metadata }: Bucket): boolean {
  return tagged ? owner === metadata.uid : empty;
}
