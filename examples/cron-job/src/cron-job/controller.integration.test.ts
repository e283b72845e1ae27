import { readFileSync } from 'node:fs';
import { serveWebhooks } from 'howdah/admission/testing';
import { Job } from 'howdah/kube';
import { FakeClock } from 'howdah/testing';
import { startApiServer } from 'howdah/testing/real';
import { beforeAll, expect, test } from 'vitest';
import { app, CronJob, CronJobV2 } from '../controller.ts';

const sample = readFileSync(`${import.meta.dirname}/../../config/samples/cron-job.yaml`, 'utf8');
const jobTemplate = { spec: { template: { spec: { containers: [{ name: 'main', image: 'busybox' }] } } } };
let server;

beforeAll(async () => {
  server = await startApiServer();
  const webhooks = await serveWebhooks(app, server);
  return () => webhooks.stop().then(() => server.stop());
});

/** A CronJob for each hour, in a namespace and with a clock of its own. */
async function hourly(spec) {
  const namespace = await server.namespace();
  const ref = await server.apply(CronJob, {
    metadata: { name: 'c', namespace },
    spec: { schedule: '@hourly', jobTemplate, ...spec },
  });
  const clock = new FakeClock(undefined, Date.parse((await server.waitFor(CronJob, ref)).metadata.creationTimestamp));
  const running = await server.run(app, { clock, namespaces: [namespace] });
  await server.waitFor(CronJob, ref, 'Ready');
  const jobs = async () => (await server.kube.list(Job, { namespace })).items;
  const toNextHour = async (more = 0) => {
    await clock.advance(3600_000 - (clock.now() % 3600_000) + more);
    return clock.now() - more;
  };
  const scheduled = async () => {
    const time = await toNextHour();
    await server.waitFor(CronJob, ref, ({ status }) => Date.parse(status.lastScheduleTime) === time);
    return (await jobs()).at(-1);
  };
  const finish = (job) => {
    const startTime = job.metadata.creationTimestamp;
    const conditions = ['SuccessCriteriaMet', 'Complete'].map((type) => ({ type, status: 'True' }));
    const status = { startTime, completionTime: startTime, conditions };
    return server.kube.replaceStatus(Job, { ...job, status }, { fieldManager: 'test' });
  };
  return { ref, jobs, toNextHour, scheduled, finish, [Symbol.asyncDispose]: running.stop };
}

test('makes a Job each hour, and keeps only the newest of those that have ended', async () => {
  await using cron = await hourly({ successfulJobsHistoryLimit: 1 });
  const [first, second] = [await cron.scheduled(), await cron.scheduled()];
  expect(first.spec.template.spec.restartPolicy).toBe('OnFailure');
  await Promise.all([first, second].map(cron.finish));
  await server.waitUntilGone(Job, first.metadata);
  await server.waitFor(CronJob, cron.ref, ({ status }) => status.active.length === 0);
  expect(await cron.jobs()).toMatchObject([{ metadata: { name: second.metadata.name } }]);
});

test('Replace deletes the Job that runs', async () => {
  await using cron = await hourly({ concurrencyPolicy: 'Replace' });
  const [first, second] = [await cron.scheduled(), await cron.scheduled()];
  expect(second.metadata.name).not.toBe(first.metadata.name);
  expect(await cron.jobs()).toHaveLength(1);
});

test('Forbid starts the Job that is due when the last has ended', async () => {
  await using cron = await hourly({ concurrencyPolicy: 'Forbid' });
  const first = await cron.scheduled();
  await cron.toNextHour();
  await server.waitFor(CronJob, cron.ref, 'Reconciling');
  expect(await cron.jobs()).toHaveLength(1);
  await cron.finish(first);
  await expect.poll(cron.jobs).toHaveLength(2);
});

test('a Job that is past its deadline is left out', async () => {
  await using cron = await hourly({ concurrencyPolicy: 'Forbid', startingDeadlineSeconds: 60 });
  const first = await cron.scheduled();
  await cron.toNextHour(61_000);
  await cron.finish(first);
  await server.waitFor(CronJob, cron.ref, ({ status }) => status.active.length === 0);
  await server.waitFor(CronJob, cron.ref, 'Ready');
  expect(await cron.jobs()).toHaveLength(1);
});

test('either version can be written, and read as the other', async () => {
  expect(await server.kubectl(['apply', '--filename=-'], sample)).toMatchObject({ code: 0 });
  expect((await server.waitFor(CronJob, { name: 'greeting' })).spec.schedule).toBe('*/2 * * * *');
  await server.apply(CronJob, { metadata: { name: 'spaced' }, spec: { schedule: ' 30  2 * * MON', jobTemplate } });
  expect((await server.waitFor(CronJobV2, { name: 'spaced' })).spec.schedule).toMatchObject({
    hour: '2',
    dayOfWeek: 'MON',
  });
  expect((await server.kubectl(['get', 'cronjobs.batch.example.com', 'spaced'])).stdout).toMatch(
    /SUSPEND.*\nspaced +false/,
  );
});

test.each([
  ['containers:', 'contaners:', 'contaners'],
  ['cpu: 0.1', 'cpu: lots', 'limits.cpu'],
  ["minute: '*/2'", "minute: '61'", 'spec.schedule'],
  ["minute: '*/2'", "dayOfMonth: '31', month: '2'", 'spec.schedule'],
  ['  jobTemplate:', '  timeZone: Paris\n  jobTemplate:', 'spec.timeZone'],
  ['greeting', 'g'.repeat(53), 'metadata.name'],
])('with %j as %j, the sample is refused', async (right, wrong, named) => {
  const { code, stderr } = await server.kubectl(['apply', '--filename=-'], sample.replace(right, wrong));
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining(named) });
});

test("kubectl explains the fields of the Job's template", async () => {
  const field = 'cronjob.spec.jobTemplate.spec.template.spec.containers.image';
  const explain = async () => (await server.kubectl(['explain', '--api-version=batch.example.com/v1', field])).stdout;
  await expect.poll(explain).toContain('Container image name');
});
