export const en = {
  title: 'Log in to Partbook',
  subtitle: 'The exchange for electronic components and digital assets',
  account: 'E-mail, phone or username',
  password: 'Password',
  submit: 'Log in',
  demoTitle: 'Demo account',
  demoFill: 'Fill in',
} as const;
