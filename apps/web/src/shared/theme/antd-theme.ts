import { theme, type MappingAlgorithm, type ThemeConfig } from 'antd';
import { SKINS, type Skin } from './palette';

/** antd lightens what is hovered, which on white leaves too little contrast. */
const DAY_HOVERS = { colorPrimaryHover: '#933f00', colorLinkHover: '#933f00', colorErrorHover: '#a8152f' };
/** Its dark algorithm dims a hovered link until it is hard to read. */
const NIGHT_HOVERS = { colorLinkHover: '#ffc069', colorLinkActive: '#e8932a' };

export function antdTheme(skin: Skin): ThemeConfig {
  const colours = SKINS[skin];
  const brand = {
    colorPrimary: colours.accent,
    colorLink: colours.accent,
    colorInfo: colours.accent,
    colorSuccess: colours.green,
    colorError: colours.red,
    ...(skin === 'day' ? DAY_HOVERS : NIGHT_HOVERS),
  };
  // antd's dark algorithm dulls the colours it is given, which would set its parts off from ours.
  const keepBrand: MappingAlgorithm = (seed, derived) => ({
    ...(derived ?? theme.defaultAlgorithm(seed)),
    ...brand,
  });
  const tint = `${colours.accent}14`;

  return {
    algorithm: [skin === 'night' ? theme.darkAlgorithm : theme.defaultAlgorithm, keepBrand],
    token: {
      ...brand,
      fontFamily: 'var(--font)',
      borderRadius: 6,
      // A dialog takes the focus when its animation ends, which loses what is typed or clicked at that moment.
      motion: false,
      colorBgLayout: colours.page,
      colorBgContainer: colours.panel,
      colorBgElevated: skin === 'night' ? colours.raised : colours.panel,
      colorBorder: colours.outline,
      colorBorderSecondary: colours.line,
      colorText: colours.text,
      colorTextSecondary: colours.muted,
      colorTextTertiary: colours.muted,
      colorTextDescription: colours.muted,
      colorTextPlaceholder: colours.muted,
      colorPrimaryBg: tint,
      colorInfoBg: tint,
      colorInfoBorder: `${colours.accent}55`,
      colorSuccessBg: `${colours.green}14`,
      colorSuccessBorder: `${colours.green}55`,
      controlItemBgActive: tint,
    },
    components: {
      Button: {
        primaryColor: colours.ink,
        dangerColor: colours.ink,
        fontWeight: 500,
        primaryShadow: 'none',
        defaultShadow: 'none',
        dangerShadow: 'none',
      },
      Drawer: { colorBgElevated: colours.panel },
      Modal: { contentBg: colours.panel },
    },
  };
}
