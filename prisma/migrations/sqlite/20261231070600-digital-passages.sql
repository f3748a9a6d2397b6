-- Marks what the starter articles say of digital assets, so that a parts-only site leaves it out.
-- A passage that the operator has edited no longer matches, and stays as it is.
UPDATE "Article" SET "titleZh" = '{digital}充值数字资产{/digital}' WHERE "kind" = 'HELP' AND "titleZh" = '充值数字资产';
UPDATE "Article" SET "titleEn" = '{digital}Depositing a digital asset{/digital}' WHERE "kind" = 'HELP' AND "titleEn" = 'Depositing a digital asset';
UPDATE "Article" SET "bodyZh" = replace("bodyZh", '两者之差。链上转账无法撤回，请仔细核对地址。', '两者之差。{digital}链上转账无法撤回，请仔细核对地址。{/digital}') WHERE "kind" <> 'ANNOUNCEMENT';
UPDATE "Article" SET "bodyEn" = replace("bodyEn", 'the difference. A transfer on a chain cannot be undone: check the address.', 'the difference.{digital} A transfer on a chain cannot be undone: check the address.{/digital}') WHERE "kind" <> 'ANNOUNCEMENT';
UPDATE "Article" SET "bodyZh" = replace("bodyZh", '数字资产的小额提现自动处理。以下情况需要人工审核，提现记录中会写明原因：

- 连同 24 小时内的其他提现，金额达到该资产的审核门槛；
- 账户注册不满 24 小时；
- 24 小时内修改过安全设置；
- 有已入账但不足 6 个确认的充值。

', '{digital}数字资产的小额提现自动处理。以下情况需要人工审核，提现记录中会写明原因：

- 连同 24 小时内的其他提现，金额达到该资产的审核门槛；
- 账户注册不满 24 小时；
- 24 小时内修改过安全设置；
- 有已入账但不足 6 个确认的充值。

{/digital}') WHERE "kind" <> 'ANNOUNCEMENT';
UPDATE "Article" SET "bodyEn" = replace("bodyEn", 'Small withdrawals of digital assets go out automatically. A person reviews one, and your record says why, when:

- together with your other withdrawals of the last 24 hours, it reaches the asset''s review threshold;
- your account is less than 24 hours old;
- you changed a security setting in the last 24 hours;
- a credited deposit of yours has fewer than 6 confirmations.

', '{digital}Small withdrawals of digital assets go out automatically. A person reviews one, and your record says why, when:

- together with your other withdrawals of the last 24 hours, it reaches the asset''s review threshold;
- your account is less than 24 hours old;
- you changed a security setting in the last 24 hours;
- a credited deposit of yours has fewer than 6 confirmations.

{/digital}') WHERE "kind" <> 'ANNOUNCEMENT';
UPDATE "Article" SET "bodyZh" = replace("bodyZh", '人民币或数字资产；', '人民币{digital}或数字资产{/digital}；') WHERE "kind" <> 'ANNOUNCEMENT';
UPDATE "Article" SET "bodyEn" = replace("bodyEn", 'CNY or a digital asset. Sellers', 'CNY{digital} or a digital asset{/digital}. Sellers') WHERE "kind" <> 'ANNOUNCEMENT';
UPDATE "Article" SET "bodyZh" = replace("bodyZh", '我们是一家电子元器件与数字资产', '我们是一家电子元器件{digital}与数字资产{/digital}') WHERE "kind" <> 'ANNOUNCEMENT';
UPDATE "Article" SET "bodyEn" = replace("bodyEn", 'We are an exchange for electronic components and digital assets', 'We are an exchange for electronic components{digital} and digital assets{/digital}') WHERE "kind" <> 'ANNOUNCEMENT';
UPDATE "Article" SET "bodyZh" = replace("bodyZh", '## 数字资产

链上转账无法撤回，转错地址或网络可能造成永久损失。数字资产交易在包括中国大陆在内的许多地区受到限制或禁止，请遵守所在地法律。本站面向【地区】提供服务，持有【许可证及编号】。

', '{digital}## 数字资产

链上转账无法撤回，转错地址或网络可能造成永久损失。数字资产交易在包括中国大陆在内的许多地区受到限制或禁止，请遵守所在地法律。本站面向【地区】提供服务，持有【许可证及编号】。

{/digital}') WHERE "kind" <> 'ANNOUNCEMENT';
UPDATE "Article" SET "bodyEn" = replace("bodyEn", '## Digital assets

A transfer on a chain cannot be undone, and a wrong address or network can lose it for good. Trading digital assets is restricted or banned in many places, mainland China included; follow the law where you are. We serve [territories] under [licences].

', '{digital}## Digital assets

A transfer on a chain cannot be undone, and a wrong address or network can lose it for good. Trading digital assets is restricted or banned in many places, mainland China included; follow the law where you are. We serve [territories] under [licences].

{/digital}') WHERE "kind" <> 'ANNOUNCEMENT';

-- As earlier releases worded them.
UPDATE "Article" SET "bodyZh" = replace("bodyZh", '数字资产的小额提现自动处理。以下情况需要人工审核，提现记录中会写明原因：

- 金额达到该资产的审核门槛；
- 账户注册不满 24 小时；
- 24 小时内修改过安全设置；
- 有已入账但不足 6 个确认的充值。', '{digital}数字资产的小额提现自动处理。以下情况需要人工审核，提现记录中会写明原因：

- 金额达到该资产的审核门槛；
- 账户注册不满 24 小时；
- 24 小时内修改过安全设置；
- 有已入账但不足 6 个确认的充值。{/digital}') WHERE "kind" = 'HELP';
UPDATE "Article" SET "bodyEn" = replace("bodyEn", 'Small withdrawals of digital assets go out automatically. A person reviews one, and your record says why, when:

- it reaches the asset''s review threshold;
- your account is less than 24 hours old;
- you changed a security setting in the last 24 hours;
- a credited deposit of yours has fewer than 6 confirmations.', '{digital}Small withdrawals of digital assets go out automatically. A person reviews one, and your record says why, when:

- it reaches the asset''s review threshold;
- your account is less than 24 hours old;
- you changed a security setting in the last 24 hours;
- a credited deposit of yours has fewer than 6 confirmations.{/digital}') WHERE "kind" = 'HELP';
