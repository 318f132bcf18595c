goal-takes = Your turn. Take { $cards }.
