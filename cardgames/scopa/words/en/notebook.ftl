column-why = Why
