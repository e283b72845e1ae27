export * from '@howdah/testing/parts';
