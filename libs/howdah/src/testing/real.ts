export * from '@howdah/testing/real';
