export * from '@howdah/testing/matchers';
