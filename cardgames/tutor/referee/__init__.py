"""The referee's state: a question being put, its link, and what other houses would say."""
