"""Internal: text, tables and dates as people save them; locked, atomic writes."""
