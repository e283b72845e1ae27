import { expect, test } from 'vitest';
import { isWithin, parseMountinfo } from './mountinfo.ts';

test('a space in a path is decoded', () => {
  expect(parseMountinfo('40 25 8:1 /my\\040cache/dev /var/lib rw shared:1 - ext4 /dev/sda1 rw,discard\n')).toEqual([
    { root: '/my cache/dev', point: '/var/lib', type: 'ext4', options: ['rw', 'discard'] },
  ]);
});

test('a folder does not contain a sibling whose name begins with its own', () => {
  expect(isWithin('/sandboxes/dev', '/sandboxes/dev')).toBe(true);
  expect(isWithin('/sandboxes/dev', '/sandboxes/dev/etcd')).toBe(true);
  expect(isWithin('/sandboxes/dev', '/sandboxes/dev-2')).toBe(false);
});
