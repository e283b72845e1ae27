/** What the person does in a run. A run keeps to one theme, as a race needs several related things close together. */
import type { Database } from '@howdah/api';
import type { Person } from './person.ts';

type Action = Exclude<keyof Person, symbol>;

export interface Theme {
  name: string;
  /** What exists from the start. */
  opening: Action[];
  /** What is asked for just before the trouble begins. */
  request?: Action;
  /** A moment that is brief, and that some of the person's actions and of the faults therefore wait for. */
  climax?(database: Database): boolean;
  /** The kinds whose writes carry out the request. The Database controller often freezes at one. */
  carriers?: [string, ...string[]];
  /** Drawn at random. One that is listed twice is twice as likely. */
  actions: [Action, ...Action[]];
  /** The apps that faults strike, in the same way. */
  apps: [string, ...string[]];
}

const [DATABASE, BACKUP, USER] = ['database-controller', 'backup-controller', 'user-controller'] as const;

export const THEMES: [Theme, ...Theme[]] = [
  {
    name: 'backups',
    opening: ['createDatabase', 'createBackup', 'createBackup'],
    actions: [
      'createBackup',
      'createBackup',
      'replaceBackup',
      'replaceBackup',
      'replaceBackup',
      'awaitSchedule',
      'awaitSchedule',
      'addSecondArchive',
      'editDatabase',
      'deleteChild',
    ],
    apps: [DATABASE, DATABASE, BACKUP],
  },
  {
    name: 'maintenance',
    opening: ['createDatabase', 'createBackup'],
    actions: [
      'tuneDatabase',
      'tuneDatabase',
      'tuneDatabase',
      'createBackup',
      'createBackup',
      'replaceBackup',
      'editDatabase',
      'evictPod',
      'askDatabase',
      'askDatabase',
      'pauseDatabase',
      'deleteVolume',
      'addWalVolume',
    ],
    apps: [DATABASE, DATABASE, DATABASE, BACKUP],
  },
  {
    name: 'users',
    opening: ['createDatabase', 'setPassword', 'createUser', 'createUser'],
    actions: [
      'setPassword',
      'setPassword',
      'editUser',
      'editUser',
      'rotateUser',
      'rotateUser',
      'rotateUser',
      'replaceUser',
      'createUser',
      'deleteSecret',
      'editDatabase',
      'evictPod',
    ],
    apps: [USER, USER, USER, DATABASE],
  },
  {
    name: 'lifecycle',
    opening: ['createDatabase', 'setPassword', 'createUser'],
    actions: [
      'replaceDatabase',
      'replaceDatabase',
      'restore',
      'restore',
      'editDatabase',
      'createBackup',
      'replaceBackup',
      'replaceUser',
      'tuneDatabase',
      'addWalVolume',
      'cloneDatabase',
    ],
    apps: [DATABASE, DATABASE, DATABASE, BACKUP, USER],
  },
  {
    name: 'upgrades',
    opening: ['createOldDatabase'],
    request: 'raiseVersion',
    climax: ({ status }) => status?.operation?.offline === true,
    carriers: ['StatefulSet', 'StatefulSet', 'Job', 'ConfigMap', 'Database'],
    actions: [
      'raiseVersion',
      'setVersionBack',
      'setVersionBack',
      'askForRetry',
      'askForRetry',
      'pauseDatabase',
      'editDatabase',
      'editDatabase',
      'replaceDatabase',
      'askDatabase',
      'tuneDatabase',
      'evictPod',
      'deleteChild',
      'deleteRunningJob',
      'createBackup',
      'editMigrations',
    ],
    apps: [DATABASE, DATABASE, DATABASE, DATABASE, DATABASE, BACKUP],
  },
  {
    name: 'tasks',
    opening: ['createDatabase'],
    request: 'editMigrations',
    climax: ({ status }) => status?.operation?.task !== undefined,
    carriers: ['Job'],
    actions: [
      'editMigrations',
      'editMigrations',
      'editMigrations',
      'importDatabase',
      'importDatabase',
      'restoreLogicalDatabase',
      'askForRetry',
      'installRelease',
      'askForUpdate',
      'askForUpdate',
      'createBackup',
      'askDatabase',
      'pauseDatabase',
      'editDatabase',
      'evictPod',
      'deleteChild',
      'deleteRunningJob',
    ],
    apps: [DATABASE, DATABASE, DATABASE, BACKUP],
  },
  {
    name: 'incidents',
    opening: ['createDatabase'],
    request: 'rewind',
    climax: ({ status }) => status?.operation?.type === 'Rewind',
    carriers: ['ConfigMap', 'Database'],
    actions: [
      'rewind',
      'rewind',
      'rewind',
      'cancelRewind',
      'fenceInstance',
      'askForRebuild',
      'askForRebuild',
      'askForPromotion',
      'loseNode',
      'loseNode',
      'loseNode',
      'replaceDatabase',
      'createBackup',
      'tuneDatabase',
      'pauseDatabase',
      'editDatabase',
      'evictPod',
    ],
    apps: [DATABASE, DATABASE, DATABASE, BACKUP],
  },
  {
    name: 'standbys',
    opening: ['createPrimaryOrStandby'],
    request: 'followSource',
    climax: ({ status }) => ['Demoting', 'Promoting'].includes(status?.standby?.phase ?? ''),
    carriers: ['ConfigMap', 'Database'],
    actions: [
      'followSource',
      'followSource',
      'promoteStandby',
      'promoteStandby',
      'promoteStandby',
      'replaceDatabase',
      'createBackup',
      'tuneDatabase',
      'tuneDatabase',
      'pauseDatabase',
      'editDatabase',
      'evictPod',
      'deleteChild',
    ],
    apps: [DATABASE, DATABASE, DATABASE, BACKUP],
  },
];
