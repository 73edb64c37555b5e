"""The band: a question that several people answer at once, each in a panel of their own."""
