'use client';

import { Printer } from 'lucide-react';
import { Button } from '@/components/ui/button';

/** The browser's own print command gives the whole page. */
function printCheatSheet() {
  const { classList } = document.body;
  classList.add('printing-cheat-sheet');
  addEventListener('afterprint', () => classList.remove('printing-cheat-sheet'), { once: true });
  print();
}

export function PrintCheatSheet() {
  return (
    <Button onClick={printCheatSheet} className="print:hidden">
      <Printer aria-hidden size={15} /> Print the cheat sheet
    </Button>
  );
}
