#!/usr/bin/env bash
# Opens a market in a sandbox and makes one trade. Usage: bash examples/curl-session.sh [URL]
set -euo pipefail
url=${1:-http://127.0.0.1:4000}

# post PATH BODY [TOKEN]
post() {
  curl --silent --show-error --fail-with-body "$url$1" \
    --header 'content-type: application/json' --header 'accept-language: en' --header "x-auth-token: ${3:-}" \
    --data "$2"
  echo
}
token_of() { sed -E 's/.*"token":"([^"]+)".*/\1/'; }

post /api/sandbox/asset '{"unit": "GOLD", "scale": 8}'
post /api/sandbox/asset '{"unit": "USD", "scale": 8}'
post /api/sandbox/market '{"base": "GOLD", "quote": "USD", "priceScale": 2, "amountScale": 2, "takerFee": "0.002"}'

seller=$(post /api/sandbox/member '{"username": "demo-seller", "balances": {"GOLD": "10"}}' | token_of)
buyer=$(post /api/sandbox/member '{"username": "demo-buyer", "balances": {"USD": "5000"}}' | token_of)

post /api/exchange/order/add \
  '{"symbol": "GOLD/USD", "direction": "SELL", "type": "LIMIT_PRICE", "price": "1000", "amount": "2"}' "$seller"
post /api/exchange/order/add \
  '{"symbol": "GOLD/USD", "direction": "BUY", "type": "LIMIT_PRICE", "price": "1000", "amount": "1"}' "$buyer"

curl --silent --show-error --fail-with-body "$url/api/uc/asset/coinWallet/USD" --header "x-auth-token: $buyer"
echo
