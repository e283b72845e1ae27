import type { Kind, Kube, KubeObject, ObjectRef, WatchEvent, WatchOptions } from '@howdah/kube';
import type { MemoryApiServer } from './api-server.ts';

/** A request as authorization sees it. */
export interface Request {
  verb: 'get' | 'list' | 'watch' | 'create' | 'update' | 'patch' | 'delete';
  kind: Kind;
  subresource?: string;
  name?: string;
}

/** What lies between a client and the server. */
export interface Link {
  /** Carries a request to the server, where `serve` runs, and its result back. */
  send<R>(request: Request, signal: AbortSignal | undefined, serve: () => R): Promise<R>;
  watch: Kube['watch'];
  /** Throws if the user may not make this request. It is called on the server's side. */
  authorize?(request: Request): void;
}

export function kubeOver(link: Link, server: MemoryApiServer, user: string): Kube {
  function send<R>(request: Request, signal: AbortSignal | undefined, serve: () => R): Promise<R> {
    return link.send(request, signal, () => {
      link.authorize?.(request);
      return serve();
    });
  }
  const about = (verb: Request['verb'], kind: Kind, { name }: ObjectRef): Request => ({ verb, kind, name });

  return {
    watch: link.watch,
    verbs: (kind) =>
      Promise.resolve(
        server.unserved.has(kind.kind) ? [] : ['create', 'delete', 'get', 'list', 'patch', 'update', 'watch'],
      ),
    get: (kind, ref, options) => send(about('get', kind, ref), options?.signal, () => server.get(kind, ref)),
    list: (kind, options) => send({ verb: 'list', kind }, options?.signal, () => server.list(kind, options)),
    create: (kind, manifest, { signal }) =>
      send(about('create', kind, manifest.metadata), signal, () => server.create(kind, manifest, user)),
    apply: (kind, manifest, { signal, fieldManager }) =>
      send(about('patch', kind, manifest.metadata), signal, () => {
        if (!server.get(kind, manifest.metadata)) link.authorize?.(about('create', kind, manifest.metadata));
        return server.apply(kind, manifest, user, fieldManager);
      }),
    patch: (kind, ref, patch, { signal, subresource }) =>
      send({ ...about('patch', kind, ref), subresource }, signal, () => server.patch(kind, ref, patch, user)),
    replaceStatus: (kind, object, { signal }) =>
      send({ verb: 'update', kind, name: object.metadata.name, subresource: 'status' }, signal, () =>
        server.replaceStatus(kind, object, user),
      ),
    delete: (kind, ref, options) =>
      send(about('delete', kind, ref), options?.signal, () => server.delete(kind, ref, user, options)),
  };
}

/** A `Kube` with no delays and no faults, for a plain unit test. Its watches last until their signal fires. */
export function connectTo(server: MemoryApiServer, user = 'test'): Kube {
  async function send<R>(_: Request, signal: AbortSignal | undefined, serve: () => R): Promise<R> {
    await Promise.resolve();
    signal?.throwIfAborted();
    return serve();
  }

  async function watch<T extends KubeObject>(
    kind: Kind<T>,
    options: WatchOptions,
    onEvent: (event: WatchEvent<T>) => void,
  ): Promise<void> {
    const { signal } = options;
    signal?.throwIfAborted();
    const { promise, reject } = Promise.withResolvers<undefined>();
    // Later, so that a watcher which writes does not do so in the middle of another write.
    const stop = server.watch(kind, options, (event) => {
      Promise.resolve(event)
        .then(signal?.aborted ? undefined : onEvent)
        .catch(reject);
    });
    signal?.addEventListener('abort', () => reject(signal.reason), { once: true });
    await promise.finally(stop);
  }

  return kubeOver({ send, watch }, server, user);
}
