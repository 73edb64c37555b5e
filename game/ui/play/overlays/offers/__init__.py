"""The dialogs in which things change hands: offers, trades, purchases and loot."""
