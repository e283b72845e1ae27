export * from '@howdah/clock';
