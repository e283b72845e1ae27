export * from '@howdah/jobs';
