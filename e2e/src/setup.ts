/** The tests begin as a user does, with `npm start`, in a sandbox of their own. */
import { kubectl, npm, SANDBOX } from './cluster.ts';

/** For working on one test: HOWDAH_E2E_SANDBOX=dev uses that sandbox as it is, and leaves it running. */
const borrowed = Boolean(process.env.HOWDAH_E2E_SANDBOX);

async function start() {
  console.log(`Starting the sandbox "${SANDBOX}" afresh`);
  await npm('run', 'sandbox', '--', 'reset');
  try {
    await npm('start', '--', '--observe');
    // Only the last file needs the sample, and until then its three instances would take their share of the cores.
    await kubectl(['wait', '--for=condition=Ready', 'pgbackup', '--all', '--timeout=300s']);
    await kubectl(['scale', 'pgdb/shop', '--replicas=0']);
  } catch (error) {
    await stop();
    throw error;
  }
}

const stop = () => npm('stop');

/** vitest calls this for each stage, before any of them runs. */
export default async function setup() {
  if (borrowed || process.env.HOWDAH_E2E_STARTED) return undefined;
  process.env.HOWDAH_E2E_STARTED = 'true';
  await start();
  return stop;
}

// `npm test` runs each stage by itself, between these two.
if (import.meta.main && !borrowed) await (process.argv[2] === 'start' ? start() : stop());
