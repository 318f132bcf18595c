waiting-for-python = Waiting for Python. The cards will appear when the cells that are running have finished.
