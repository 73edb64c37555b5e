"""The screens of the campaign and the record book."""
