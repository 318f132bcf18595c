"""The code behind `cardgames.pages` and `cardgames.lesson`.

After `from cardgames.pages import`, Tab offers every name in that file, so it holds no others.
"""
