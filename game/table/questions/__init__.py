"""Each seat's question as plain data: what is asked, and the answers with their labels, forecasts and refusals."""
