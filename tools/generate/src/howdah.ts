import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Backup, Database, GROUP, User } from '@howdah/api';
import { app as backupController } from '@howdah/backup-controller';
import { app as databaseController } from '@howdah/database-controller';
import { defineOperator, under } from '@howdah/manifests';
import { app as userController } from '@howdah/user-controller';
import manifest from '../package.json' with { type: 'json' };
import { argoCdFiles } from './argocd/files.ts';
import { ROOT } from './checkout.ts';
import { databaseNetworkPolicyFiles } from './database-network-policies.ts';
import { dashboardFiles, monitoringChartFiles, monitoringComponent, monitoringValues } from './monitoring/files.ts';

const read = (path: string): string => readFileSync(join(import.meta.dirname, path), 'utf8');

export const howdah = defineOperator({
  name: 'howdah',
  version: manifest.version,
  summary: 'PostgreSQL with failover, backups and logins, declared as Kubernetes objects',
  keywords: ['postgresql', 'postgres', 'database', 'patroni', 'pgbackrest'],
  root: ROOT,
  kinds: [Database, User, Backup],
  apps: [databaseController, backupController, userController],
  guard: { domain: GROUP },
  listing: {
    displayName: 'Howdah',
    description: read('olm/description.md'),
    icon: read('olm/icon.svg'),
    categories: 'Database',
    // docs/install.md has the tests behind each level.
    capabilities: 'Auto Pilot',
    maintainer: { name: 'Howdah', email: 'howdah@example.com' },
    url: 'https://example.com/howdah',
    secretFields: ['adminSecretName', 'credentialsSecret', 'serverTLSSecret'],
  },
  components: (operator) => ({ monitoring: monitoringComponent(operator) }),
  chart: {
    values: { monitoring: monitoringValues },
    files: monitoringChartFiles,
    comments: {
      registry: "Every image is REGISTRY/NAME, PostgreSQL's too. A Database keeps the image that it started with.",
      imagePullSecrets:
        "For the controllers and for new Databases. Each must exist in this namespace and in the Database's.",
      extraEgress: "Besides DNS, the API server's usual ports and the pods of Databases.",
    },
  },
  files: (operator) => [
    ...under('config', argoCdFiles(operator.kinds)),
    ...dashboardFiles(),
    ...databaseNetworkPolicyFiles(operator),
  ],
});
