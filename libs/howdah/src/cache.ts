export * from '@howdah/cache';
