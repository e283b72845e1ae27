/** What the agent of another instance reports. */
import { get, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { InstanceStatus, Port } from '@howdah/agent-protocol';

function ask(host: string | undefined, path: string): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    get({ host, port: Port.metrics, path, agent: false, signal: AbortSignal.timeout(2000) }, resolve).on(
      'error',
      reject,
    );
  });
}

export function isReadyAt(host: string | undefined): Promise<boolean> {
  return ask(host, '/ready').then(
    (response) => response.resume().statusCode === 200,
    () => false,
  );
}

/** Undefined if it does not answer. */
export function statusAt(host: string): Promise<InstanceStatus | undefined> {
  return ask(host, '/status')
    .then(async (response) => InstanceStatus.parse(await json(response)))
    .catch(() => undefined);
}
