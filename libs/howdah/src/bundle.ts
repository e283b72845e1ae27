export * from '@howdah/bundle';
