import { expect, test } from 'vitest';
import { diskSize, formatQuantity } from './size.ts';

test.each([
  ['1Gi', '1024Mi'],
  ['1.5Gi', '1536Mi'],
  ['1G', '954Mi'],
  ['1e9', '954Mi'],
  ['1181116006400m', '1127Mi'],
  ['10Mi', '300Mi'],
])('a request for %s gets a disk of %s', (request, disk) => {
  expect(formatQuantity(diskSize(request))).toBe(disk);
});

test.each(['lots', '1GB', ''])('"%s" is not a size', (request) => {
  expect(() => diskSize(request)).toThrow('is not a size');
});
