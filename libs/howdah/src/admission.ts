export * from '@howdah/admission';
