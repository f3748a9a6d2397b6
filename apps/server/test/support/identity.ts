import sharp from 'sharp';
import type { TestMember } from '../../src/testkit/member';

// Made-up numbers whose check digits are right.
export const PRC_ID = '11010519491231002X';
export const CREDIT_CODE = '911100006000000140';
export const CARD = '6222020200112230';
export const FUND_PASSWORD = 'fund-secret';

export const POSTAL_ADDRESS = {
  recipient: '张三',
  phone: '13800138000',
  province: '广东省',
  city: '深圳市',
  district: '福田区',
  detail: '示例路 1 号',
};

export async function photoFile() {
  const canvas = sharp({ create: { width: 32, height: 20, channels: 3, background: '#f80' } });
  return new File([new Uint8Array(await canvas.png().toBuffer())], 'photo.png');
}

export async function uploadPhoto({ api }: TestMember) {
  return (await api.uploadImage({ file: await photoFile() })).id;
}

export async function personalApplication(member: TestMember) {
  const photo = await uploadPhoto(member);
  return { realName: '张三', idNumber: PRC_ID, frontPhoto: photo, backPhoto: photo, handHeldPhoto: photo };
}

export async function businessApplication(member: TestMember) {
  return {
    companyName: '示例电子有限公司',
    licenceNumber: CREDIT_CODE,
    licencePhoto: await uploadPhoto(member),
  };
}

export function bankBinding(cardNumber = CARD) {
  return {
    bank: '示例银行',
    branch: '示例支行',
    cardNumber,
    confirmCardNumber: cardNumber,
    fundPassword: FUND_PASSWORD,
  };
}
