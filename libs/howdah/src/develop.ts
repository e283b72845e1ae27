export * from '@howdah/develop';
