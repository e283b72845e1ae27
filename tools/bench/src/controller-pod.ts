import { kubectl, type Sandbox } from '@howdah/sandbox';

/** One field of the pod that runs this controller, such as `status.podIP`. */
export function ofControllerPod(sandbox: Sandbox, controller: string, field: string): Promise<string> {
  return kubectl(
    sandbox,
    ...['get', 'pods', '--namespace=howdah-system', `--selector=app.kubernetes.io/component=${controller}`],
    `--output=jsonpath={.items[0].${field}}`,
  );
}
