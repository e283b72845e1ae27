export * from '@howdah/testing';
