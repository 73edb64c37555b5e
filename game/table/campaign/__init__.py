"""The campaign and the record book, without their screens."""
