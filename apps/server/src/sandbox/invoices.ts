import { sandboxInvoiceEndpoints } from '@partbook/contracts';
import { issueInvoice, refuseInvoice } from '../modules/parts/invoices/decisions';
import { findInvoice, presentInvoice } from '../modules/parts/invoices/invoices';
import type { Services } from '../modules/services';
import { rowId } from '../platform/database/row-id';
import { implement, type Route } from '../platform/http/routes';

/** One A4 page with a few lines of ASCII, which hold no bracket or backslash. */
function demoPdf(lines: string[]): File {
  const text = `BT /F1 16 Tf 72 760 Td 28 TL ${lines.map((line) => `(${line}) '`).join(' ')} ET`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F1 5 0 R >> >> >>',
    `<< /Length ${text.length} >>\nstream\n${text}\nendstream`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
  ];
  let body = '%PDF-1.4\n';
  let offsets = '0000000000 65535 f \n';
  for (const [index, object] of objects.entries()) {
    offsets += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const size = objects.length + 1;
  const trailer = `trailer\n<< /Size ${size} /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF\n`;
  return new File([`${body}xref\n0 ${size}\n${offsets}${trailer}`], 'demo.pdf');
}

export function sandboxInvoiceRoutes(services: Services): Route[] {
  return implement(sandboxInvoiceEndpoints, {
    async sandboxIssueInvoice({ id, invoiceNumber = `DEMO${id.padStart(8, '0')}` }) {
      const request = await findInvoice(services.database.prisma, { id: rowId(id) });
      const { number, amount } = await presentInvoice(services, request);
      const file = demoPdf([
        'DEMO. This is not a tax invoice.',
        `Request: ${number}`,
        `Amount: ${amount} ${services.views.currency}`,
      ]);
      return issueInvoice(services, request.id, { invoiceNumber, amount, file });
    },
    sandboxRefuseInvoice: ({ id, reason }) => refuseInvoice(services, rowId(id), reason),
  });
}
