"""Runs unmodified python-binance against a Partbook: its depth cache, its user stream and an order.

Usage: python examples/python-binance-bot.py URL API_KEY API_SECRET [MARKET]
"""

import asyncio
import sys
from decimal import Decimal
from urllib.parse import urlsplit

from binance import AsyncClient, BinanceSocketManager, DepthCacheManager
from binance.base_client import BaseClient


def point_at(url):
    """Replaces the host of every address. One that is left alone still points at Binance."""
    for owner in (BaseClient, BinanceSocketManager):
        for name, address in list(vars(owner).items()):
            if name.endswith("_URL"):
                is_socket = address.startswith("ws")
                host = url.replace("http", "ws", 1) if is_socket else url
                setattr(owner, name, host + urlsplit(address).path)


async def main(url, api_key, api_secret, symbol="BTCUSDT"):
    point_at(url)
    client = await AsyncClient.create(api_key, api_secret)
    sockets = BinanceSocketManager(client)
    try:
        filters = {rule["filterType"]: rule for rule in (await client.get_symbol_info(symbol))["filters"]}
        step = Decimal(filters["LOT_SIZE"]["stepSize"])
        async with sockets.user_socket() as events, DepthCacheManager(client, symbol, bm=sockets) as depth:
            best_bid = Decimal((await client.get_order_book(symbol=symbol))["bids"][0][0])
            least = max(Decimal(filters["LOT_SIZE"]["minQty"]), Decimal(filters["NOTIONAL"]["minNotional"]) / best_bid)
            quantity = (least // step + 1) * step
            order = await client.ws_order_limit_buy(symbol=symbol, quantity=f"{quantity:f}", price=f"{best_bid:f}")
            print("Placed order", order["orderId"], "and its event says", (await events.recv())["X"])

            book = await depth.recv()
            print("The depth cache's best bid and ask:", book.get_bids()[:1], book.get_asks()[:1])
            print("The order is now", (await client.cancel_order(symbol=symbol, orderId=order["orderId"]))["status"])
    finally:
        await client.close_connection()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
