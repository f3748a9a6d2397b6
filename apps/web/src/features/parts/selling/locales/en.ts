export const en = {
  selling: 'Selling',
  myStock: 'My stock',
  checkList: 'Check my list',
  consign: 'Consign',
  statements: 'Statements',
} as const;
