import { StringDecoder } from 'node:string_decoder';
import type { Dispatcher } from 'undici';

export interface Answer {
  code: number;
  retryAfter: unknown;
  /** The body, or for a stream of lines what followed the last whole one. */
  text: string;
}

export interface Listener {
  signal?: AbortSignal;
  onHeaders(code: number): void;
  /** Takes a successful answer line by line, as it arrives. If it throws, the exchange fails. */
  onLine?: (line: string) => void;
}

/** One request and its answer. undici's own `request` would make a stream of each body, which costs more. */
export function exchange(pool: Dispatcher, options: Dispatcher.DispatchOptions, listener: Listener): Promise<Answer> {
  const { signal, onLine } = listener;
  const { promise, resolve, reject } = Promise.withResolvers<Answer>();
  const answer: Answer = { code: 0, retryAfter: undefined, text: '' };
  const decoder = new StringDecoder();
  let sending: Dispatcher.DispatchController | undefined;
  let failed = false;

  function fail(reason: unknown): void {
    if (failed) return;
    failed = true;
    signal?.removeEventListener('abort', abort);
    reject(reason);
    sending?.abort(new Error('The request was given up.'));
  }
  const abort = (): void => fail(signal?.reason);
  signal?.addEventListener('abort', abort);

  pool.dispatch(options, {
    onRequestStart(controller) {
      sending = controller;
      // It was given up while it waited for a connection, and must not be sent now.
      if (failed) controller.abort(new Error('The request was given up.'));
    },
    onResponseStart(_, code, headers) {
      if (code < 200) return;
      answer.code = code;
      answer.retryAfter = headers['retry-after'];
      listener.onHeaders(code);
    },
    onResponseData(_, chunk) {
      const text = decoder.write(chunk);
      let from = 0;
      if (onLine && answer.code < 300) {
        try {
          for (let end; !failed && (end = text.indexOf('\n', from)) >= 0; from = end + 1) {
            const line = answer.text + text.slice(from, end);
            answer.text = '';
            if (line) onLine(line);
          }
        } catch (error) {
          fail(error);
        }
      }
      answer.text += text.slice(from);
    },
    onResponseEnd() {
      signal?.removeEventListener('abort', abort);
      resolve(answer);
    },
    onResponseError: (_, error) => fail(error),
  });
  return promise;
}
