export const en = {
  title: 'Log in to {{site}}',
  subtitle: 'The exchange for electronic components and digital assets',
  partsOnlySubtitle: 'The exchange for electronic components',
  account: 'E-mail, phone or username',
  password: 'Password',
  submit: 'Log in',
  solvingCaptcha: 'Checking that you are not a robot…',
  forgot: 'Forgot your password?',
  noAccount: 'New here?',
  register: 'Create an account',
  demoTitle: 'Demo account',
  demoFill: 'Fill in',
} as const;
