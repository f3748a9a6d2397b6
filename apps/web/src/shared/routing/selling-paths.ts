export const SELLING_PATH = '/selling';
export const CONSIGN_PATH = `${SELLING_PATH}/consign`;
export const CHECK_LIST_PATH = `${SELLING_PATH}/check`;
export const STATEMENTS_PATH = `${SELLING_PATH}/statements`;
