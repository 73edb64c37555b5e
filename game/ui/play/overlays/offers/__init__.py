"""The dialogs in which things change hands: offers, trades, purchases, loot and picked cards."""
