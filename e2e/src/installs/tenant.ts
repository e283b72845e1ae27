/** A namespace that can pull from the sandbox's registry, and the smoke test that every install must pass in one. */
import { findRegistry } from '@howdah/sandbox';
import { expect } from 'vitest';
import { backup, database, eventually, Namespace, sandbox, user } from '../cluster.ts';

export const PULL_SECRET = 'registry-login';

export class Tenant extends Namespace {
  async create() {
    await super.create();
    await this.addPullSecret();
  }

  async addPullSecret() {
    const file = `--from-file=.dockerconfigjson=${findRegistry(sandbox).authFile}`;
    await this.kubectl(['delete', 'secret', PULL_SECRET, '--ignore-not-found']);
    await this.kubectl(['create', 'secret', 'generic', PULL_SECRET, '--type=kubernetes.io/dockerconfigjson', file]);
  }

  /** Waits until the controllers in this namespace are available, and no pod of an earlier version is left. */
  async untilControllers(count = 3) {
    const selector = '--selector=app.kubernetes.io/name=howdah,!howdah.dev/database';
    await this.kubectl(['rollout', 'status', 'deployments', selector, '--timeout=180s']);
    return eventually(async () => {
      const pods = (await this.get('pods', selector)).items.filter(
        ({ spec }) => spec.containers[0].name === 'controller',
      );
      expect(pods.map(({ metadata }) => metadata.deletionTimestamp)).toEqual(Array(count).fill(undefined));
      return pods;
    });
  }

  async expectLogin() {
    await this.apply(
      database('smoke', { archive: { volume: {} } }),
      user('smoker', 'smoke', { grants: [{ database: 'app', access: 'Owner' }] }),
    );
    await this.startClient();
    await this.until('pguser/smoker');
    const sql = 'CREATE TABLE proof AS SELECT session_user::text AS who; SELECT who FROM proof';
    expect(await eventually(() => this.as('smoker', sql))).toBe('smoker');
    await this.until('pgdb/smoke');
  }

  async expectBackup() {
    await this.apply(backup('smoke', 'smoke', { type: 'Full' }));
    expect((await this.until('pgbackup/smoke')).status.backupId).toMatch(/^\d{8}-\d{6}F$/);
  }

  async smoke() {
    await Promise.all([this.expectLogin(), this.expectBackup()]);
  }

  /** The instance, the archive server and the backups' pods. */
  async databasePods() {
    const { items } = await this.get('pods');
    return items.filter(({ spec }) => !['client', 'controller'].includes(spec.containers[0].name));
  }
}
