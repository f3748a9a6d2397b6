export const en = {
  selling: 'Selling',
  myStock: 'My stock',
  consign: 'Consign',
} as const;
