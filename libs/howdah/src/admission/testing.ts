export * from '@howdah/admission/testing';
