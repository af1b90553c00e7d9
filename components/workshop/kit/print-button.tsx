'use client';

import { Printer } from 'lucide-react';
import { Button } from '@/components/ui/button';

export function PrintButton({ children }: { children: string }) {
  return (
    <Button onClick={() => print()} className="print:hidden">
      <Printer aria-hidden size={15} /> {children}
    </Button>
  );
}
