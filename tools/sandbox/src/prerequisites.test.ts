import { expect, test } from 'vitest';
import { checkPrerequisites, type Host, problemsWith } from './prerequisites.ts';

const fit: Host = {
  canUnshare: true,
  hasLoopControl: true,
  absentPrograms: [],
  absentControllers: [],
  kernelConfig: undefined,
  cache: '/home/ada/.cache/howdah',
  cacheIsOnOverlay: false,
  pathsInUse: ['/home/ada/.cache/howdah', '/runner/howdah'],
};

test('a fit host has no problems, even if its kernel configuration is unknown', () => {
  expect(problemsWith(fit)).toEqual([]);
});

test.each([
  ['linux', 1000],
  ['darwin', 0],
])('on %s with the uid %i, one line names the command for a cluster of your own', async (platform, uid) => {
  await expect(checkPrerequisites(platform, uid)).rejects.toThrow(/^.*npm run deploy-local -- --context CONTEXT$/);
});

test('every problem is named at once', () => {
  const host = { ...fit, absentPrograms: ['micromamba', 'flock'], absentControllers: ['memory'] };
  expect(problemsWith(host)).toEqual([
    expect.stringMatching(/^micromamba is not on the PATH. See https:/),
    'flock is not on the PATH. Install the package util-linux.',
    expect.stringContaining('not available: memory'),
  ]);
});

test('namespaces are blamed only when nothing else explains why unshare failed', () => {
  expect(problemsWith({ ...fit, canUnshare: false })).toEqual([expect.stringContaining('privileged')]);
  expect(problemsWith({ ...fit, canUnshare: false, absentPrograms: ['unshare'] })).toHaveLength(1);
});

test('a kernel feature may be built in or a module', () => {
  const kernelConfig = `CONFIG_BLK_DEV_LOOP=y
CONFIG_BRIDGE_NETFILTER=y
CONFIG_NF_TABLES=m
CONFIG_NFT_NAT=m
CONFIG_OVERLAY_FS=y
CONFIG_VETH=m
# CONFIG_XFS_FS is not set`;
  expect(problemsWith({ ...fit, kernelConfig })).toEqual([expect.stringContaining('without BRIDGE, XFS_FS.')]);
});

test('a folder that nodes cannot use is refused', () => {
  expect(problemsWith({ ...fit, cacheIsOnOverlay: true, pathsInUse: ['/var/lib/ci/howdah'] })).toEqual([
    expect.stringContaining('Set HOWDAH_CACHE'),
    expect.stringContaining('/var/lib/ci/howdah is under /var/lib'),
  ]);
});
