export * from '@howdah/pki';
