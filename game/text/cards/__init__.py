"""The rules text on cards and rooms, made from their data."""
