"""Fights (R22 to R29).

In order: `stand` (the fighter prepares, rivals interfere, dice are rolled), `help`, `outcome`, `loot` or `fleeing`, and
`ending`.
"""
