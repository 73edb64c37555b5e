"""From a question to an action: what is offered, whose press it is, and carrying it out."""
