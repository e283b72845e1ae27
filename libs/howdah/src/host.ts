export * from '@howdah/host';
