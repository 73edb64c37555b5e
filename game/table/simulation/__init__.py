"""Bot games with no window, for balance and for speed."""
