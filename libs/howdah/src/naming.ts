export * from '@howdah/naming';
