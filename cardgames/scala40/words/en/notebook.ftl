column-points = Points
column-why = Why
