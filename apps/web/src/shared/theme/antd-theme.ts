import { theme, type MappingAlgorithm, type ThemeConfig } from 'antd';
import { mix } from './colours';
import { coloursOf, EXTREMES, type Skin } from './palette';

export function antdTheme(skin: Skin, accentColour: string): ThemeConfig {
  const colours = coloursOf(skin, accentColour);
  // antd's own hovers lose contrast: it lightens them on white, and dims them on black.
  const stronger = (colour: string): string => mix(colour, EXTREMES[skin], 0.18);
  const brand = {
    colorPrimary: colours.accent,
    colorLink: colours.accent,
    colorInfo: colours.accent,
    colorSuccess: colours.green,
    colorError: colours.red,
    colorPrimaryHover: stronger(colours.accent),
    colorLinkHover: stronger(colours.accent),
    colorLinkActive: colours.accent,
    ...(skin === 'day' && { colorErrorHover: stronger(colours.red) }),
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
