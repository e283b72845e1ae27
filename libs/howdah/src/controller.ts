export * from '@howdah/controller';
