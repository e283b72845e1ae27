/**
 * Runs pod templates as local processes, beside a real API server. It stands in for a kubelet and for DNS, and no
 * further: nothing restarts a container, probes one or limits one, a mounted file is renewed only on request, and every image is one of PostgreSQL's.
 */
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ConfigMap, decodeSecret, Pod, Secret } from '@howdah/kube';
import { startApiServer } from '@howdah/testing/real';
import { afterAll, beforeAll, beforeEach, vi } from 'vitest';
import { parse } from 'yaml';
import { installAgent, POSTGRES_ID, startContainer } from './container.ts';
import { startNetwork, tethered } from './network.ts';
import { projectedVolume, writableVolume } from './volumes.ts';

export const NAMESPACE = 'default';
/** As OpenShift gives a pod that names none. */
export const ASSIGNED_UID = 1_000_650_000;
/** They put the gateway's address into its certificate. */
const IPV6_FLAGS = ['--service-cluster-ip-range=fd00:10:96::/112', '--advertise-address=fd00:10:96::1'];
const ACCOUNT_PATH = '/run/secrets/kubernetes.io/serviceaccount';

export const eventually = (check) => vi.waitFor(check, { timeout: 300_000, interval: 200 });

/** One for the calling file. A test that fails is shown the end of each container's log. */
export function useMachine({ ipv6 = false } = {}) {
  const machine = new Machine();
  beforeAll(() => machine.start(ipv6));
  beforeEach(({ onTestFailed }) => onTestFailed(() => console.error(machine.logs(8))));
  afterAll(() => machine.stop());
  return machine;
}

class Machine {
  #settings = JSON.parse(process.env.HOWDAH_LOCAL);
  #folder = mkdtempSync(join(this.#settings.folder, 'machine-'));
  #hosts = join(this.#folder, 'hosts');
  #stopping = new AbortController();
  #containers = [];
  #services = new Map();
  #names = [];
  /** What a webhook would add to every container. */
  injected = { env: {}, mounts: [] };
  /** The pods that are running, by name. */
  #pods = new Map();

  async start(ipv6) {
    this.api = await startApiServer({ flags: ipv6 ? IPV6_FLAGS : [] });
    this.network = await startNetwork(Number(new URL(this.api.url).port), ipv6);
    writeFileSync(this.#hosts, '', { mode: 0o644 });
    const relabel = ({ object: { metadata } }) => {
      const pod = this.#pods.get(metadata.name);
      if (pod) pod.labels = metadata.labels;
      this.#writeHosts();
    };
    const { resourceVersion } = await this.api.kube.list(Pod, { namespace: NAMESPACE });
    const watching = { namespace: NAMESPACE, resourceVersion, timeoutSeconds: 3600, signal: this.#stopping.signal };
    this.api.kube.watch(Pod, watching, relabel).catch((error) => {
      if (!this.#stopping.signal.aborted) throw error;
    });
  }

  async stop() {
    this.#stopping.abort();
    await Promise.all([...this.#pods.values()].map((pod) => pod.kill()));
    this.network?.stop();
    await this.api?.stop();
    rmSync(this.#folder, { recursive: true });
  }

  /** All that any container has said, or the last lines of each. */
  logs(lines = Infinity) {
    return this.#containers
      .map(([name, { log }]) => [`--- ${name}`, ...log.split('\n').slice(-lines)].join('\n'))
      .join('\n');
  }

  /** The folder of a claim, which outlasts its pods. */
  claim(name) {
    return writableVolume(join(this.#folder, 'claims', name));
  }

  /** Its name leads straight to the pods that it selects. */
  addService({ metadata, spec }) {
    this.#services.set(metadata.name, spec.selector);
    this.#writeHosts();
  }

  addHost(name, address) {
    this.#names.push(`${address} ${name}\n`);
    this.#writeHosts();
  }

  /** In place and at one length, since the file is mounted and may be being read. */
  #writeHosts() {
    const lines = [...this.#services].flatMap(([name, selector]) =>
      [...this.#pods.values()]
        .filter(({ labels }) => Object.entries(selector).every(([key, value]) => labels?.[key] === value))
        .map(({ address }) => `${address} ${name}.${NAMESPACE}.svc ${name}\n`),
    );
    writeFileSync(this.#hosts, `127.0.0.1 localhost\n${[...lines, ...this.#names].join('')}`.padEnd(4096, '\n'), {
      flag: 'r+',
    });
  }

  /** Resolves to the termination message, which is the agent's result or its failure. */
  async runJob({ metadata, spec }) {
    const pod = await this.startPod(metadata.name, spec.template);
    const { message } = await pod.main.ended;
    await pod.kill();
    if (!message) throw new Error(`Job ${metadata.name} left no result:\n${pod.main.log}`);
    return JSON.parse(message);
  }

  /** Resolves once its init containers have succeeded, and the others have been started. */
  async startPod(name, { metadata, spec }) {
    await this.api.apply(Pod, { metadata: { ...metadata, name }, spec });
    const folder = mkdtempSync(join(this.#folder, `${name}-`));
    const { address, enter, leave } = await this.network.join();
    const containers = [];
    const pod = {
      name,
      address,
      labels: metadata.labels,
      /** From now on nothing reaches it or leaves it, not even the end of a connection. */
      unplug: () => once(tethered([...enter, 'ip', 'address', 'flush', 'dev', 'eth0'], 'ignore'), 'exit'),
      plugIn: () =>
        once(tethered([...enter, 'ip', 'address', 'add', `${address}/16`, 'dev', 'eth0'], 'ignore'), 'exit'),
      /** As a loss of power would. */
      kill: async () => {
        await Promise.all(containers.map((container) => container.kill()));
        leave();
        this.#pods.delete(name);
        await this.api.kube.delete(Pod, { name, namespace: NAMESPACE });
      },
      /** As its deletion would. */
      stop: async () => {
        const stopOne = async ({ name, lifecycle }) => {
          const container = containers.find((container) => container.name === name);
          if (lifecycle?.preStop) await container.exec(lifecycle.preStop.exec.command);
          await container.terminate();
          await container.ended;
        };
        await Promise.all(spec.containers.map(stopOne));
        await pod.kill();
      },
    };
    this.#pods.set(name, pod);
    this.#writeHosts();

    const volumes = {};
    pod.folderOf = (volume) => volumes[volume];
    /** As the kubelet does after a change to that ConfigMap. */
    pod.renew = (volume, files) => projectedVolume(volumes[volume], files);
    mkdirSync(join(folder, 'volumes'));
    for (const volume of spec.volumes)
      volumes[volume.name] = await this.#volume(volume, join(folder, 'volumes', volume.name));
    const { runAsUser = ASSIGNED_UID } = spec.securityContext;
    if (runAsUser !== POSTGRES_ID)
      await installAgent(join(folder, 'install'), (volumes.agent = join(folder, 'agent')), runAsUser);
    const common = [[this.#hosts, '/etc/hosts', 'ro'], ...this.injected.mounts];
    if (spec.automountServiceAccountToken)
      common.push([projectedVolume(join(folder, 'account'), await this.#account(spec)), ACCOUNT_PATH, 'ro']);

    const start = async ({ name: own, image, command, args = [], env, envFrom, volumeMounts, securityContext }) => {
      const mounts = volumeMounts.map(({ name, subPath = '', mountPath, readOnly }) => [
        join(volumes[name], subPath),
        mountPath,
        readOnly ? 'ro' : 'rw',
      ]);
      const container = startContainer(join(folder, own), {
        image,
        command: [...command, ...args],
        mounts: [...common, ...mounts],
        env: await this.#variables(env, envFrom, { 'metadata.name': name, 'status.podIP': address }),
        user: securityContext.runAsUser ?? runAsUser,
        enter,
      });
      containers.push(Object.assign(container, { name: own }));
      this.#containers.push([`${name}/${own}`, container]);
      return container;
    };
    // The setup has run the first of them, once for all pods of the usual uid.
    for (const init of spec.initContainers.slice(1)) {
      const container = await start(init);
      if ((await container.ended).code === 0) continue;
      await pod.kill();
      throw new Error(`${name}/${init.name} failed: ${container.log}`);
    }
    [pod.main] = await Promise.all(spec.containers.map(start));
    return pod;
  }

  #get(kind, name) {
    return this.api.kube.get(kind, { name, namespace: NAMESPACE });
  }

  async #volume({ name, secret, configMap, persistentVolumeClaim: claim }, folder) {
    if (name === 'agent') return this.#settings.agent;
    if (claim) return this.claim(claim.claimName);
    if (configMap) return projectedVolume(folder, (await this.#get(ConfigMap, configMap.name)).data);
    if (!secret) return writableVolume(folder);
    const found = await this.#get(Secret, secret.secretName);
    if (!found && !secret.optional) throw new Error(`There is no Secret ${secret.secretName}.`);
    return projectedVolume(folder, decodeSecret(found), secret.defaultMode);
  }

  async #account({ serviceAccountName }) {
    const { stdout: token } = await this.api.kubectl([
      'create',
      'token',
      serviceAccountName,
      `--namespace=${NAMESPACE}`,
    ]);
    const { cluster } = parse(readFileSync(this.api.kubeconfig, 'utf8')).clusters[0];
    return { token, namespace: NAMESPACE, 'ca.crt': Buffer.from(cluster['certificate-authority-data'], 'base64') };
  }

  async #variables(env = [], envFrom = [], fields) {
    const variables = {
      KUBERNETES_SERVICE_HOST: this.network.gateway,
      KUBERNETES_SERVICE_PORT: '443',
      ...this.injected.env,
    };
    for (const { configMapRef } of envFrom)
      Object.assign(variables, (await this.#get(ConfigMap, configMapRef.name)).data);
    for (const { name, value, valueFrom: { fieldRef, secretKeyRef: from } = {} } of env) {
      if (fieldRef) variables[name] = fields[fieldRef.fieldPath];
      else if (from) variables[name] = decodeSecret(await this.#get(Secret, from.name))[from.key];
      else
        variables[name] = value.replaceAll(/\$\$|\$\((\w+)\)/g, (all, other) =>
          other ? (variables[other] ?? all) : '$',
        );
    }
    return variables;
  }
}
