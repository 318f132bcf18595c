line-total = Total
column-why = Why
