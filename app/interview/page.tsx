import type { Metadata } from 'next';

export const metadata: Metadata = {
  title: 'Interview preparation',
  description: 'Prepare for an interview on MCP’s transports, in one evening or in three weeks.',
};

export { Hub as default } from '@/components/interview/hub';
