"""What every rule set shows around its stage. `table_view` draws it all."""
