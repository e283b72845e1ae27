import { describe, expect, test } from 'vitest';
import { cgroupFstab, missingControllers, planHierarchies } from './cgroup-layout.ts';

describe('cgroup v1', () => {
  const mountinfo = `30 25 0:26 / /sys/fs/cgroup ro shared:9 - tmpfs tmpfs ro,mode=755
31 30 0:27 / /sys/fs/cgroup/unified rw shared:10 - cgroup2 cgroup2 rw
32 30 0:28 / /sys/fs/cgroup/cpu,cpuacct rw - cgroup cgroup rw,cpu,cpuacct
33 30 0:29 /docker/abc /sys/fs/cgroup/memory rw - cgroup cgroup rw,memory
34 30 0:30 / /sys/fs/cgroup/systemd rw - cgroup cgroup rw,xattr,name=systemd
`;
  const own = '4:pids:/\n3:cpu,cpuacct:/job\n2:memory:/docker/abc/job\n1:name=systemd:/\n0::/job\n';
  const hierarchies = planHierarchies(mountinfo, own, () => []);

  test("the sandbox goes under the caller's cgroup in each mounted hierarchy, also where only a part is mounted", () => {
    expect(hierarchies.map(({ parent }) => parent)).toEqual([
      '/sys/fs/cgroup/cpu,cpuacct/job',
      '/sys/fs/cgroup/memory/job',
      '/sys/fs/cgroup/systemd',
      '/sys/fs/cgroup/unified/job',
    ]);
  });

  test('a node mounts the hierarchies with the same controllers together as the host', () => {
    expect(cgroupFstab(hierarchies)).toBe(`tmpfs /sys/fs/cgroup tmpfs mode=755
cgroup /sys/fs/cgroup/cpu,cpuacct cgroup cpu,cpuacct,X-mount.mkdir
cgroup /sys/fs/cgroup/memory cgroup memory,X-mount.mkdir
cgroup /sys/fs/cgroup/systemd cgroup name=systemd,X-mount.mkdir
cgroup2 /sys/fs/cgroup/unified cgroup2 X-mount.mkdir
`);
  });

  test('a controller that is not mounted is missing', () => {
    expect(missingControllers(hierarchies)).toEqual(['cpuset', 'devices', 'freezer', 'pids']);
  });
});

describe('cgroup v2', () => {
  function plan(delegated: Record<string, string[]>) {
    const mountinfo = '30 25 0:26 / /sys/fs/cgroup rw shared:9 - cgroup2 cgroup2 rw,nsdelegate\n';
    return planHierarchies(mountinfo, '0::/user.slice/user-0.slice/login.scope\n', (folder) => delegated[folder] ?? []);
  }

  test('the sandbox goes under the nearest ancestor that hands down every controller it needs', () => {
    const hierarchies = plan({
      '/sys/fs/cgroup': ['cpuset', 'cpu', 'io', 'memory', 'pids'],
      '/sys/fs/cgroup/user.slice': ['cpu', 'memory', 'pids'],
      '/sys/fs/cgroup/user.slice/user-0.slice': ['memory', 'pids'],
    });
    expect(hierarchies).toMatchObject([
      { parent: '/sys/fs/cgroup/user.slice', controllers: ['cpu', 'memory', 'pids'] },
    ]);
    expect(missingControllers(hierarchies)).toEqual([]);
    expect(cgroupFstab(hierarchies)).toBe('cgroup2 /sys/fs/cgroup cgroup2 X-mount.mkdir\n');
  });

  test('a controller that not even the root hands down is missing', () => {
    expect(missingControllers(plan({ '/sys/fs/cgroup': ['memory', 'pids'] }))).toEqual(['cpu']);
  });
});
