"""The course as pages: the notebook loader, the router and one module per address."""
