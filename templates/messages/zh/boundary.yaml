difference: 决策边界位于两个判别函数相等之处，即二者之差为零之处。
log_ratio: 决策边界位于似然比等于阈值之处，即二者的对数之差为零之处。
constant: 两个决策的比较结果处处相同，因此边界函数为常数。
solved: 令上式为零，解出 <<x>>：
square_completed: 令上式为零并配方：
answer: 决策边界为 <<equation>>：左端为正时<<first>>较优，为负时<<second>>较优。
answer_solved: 当 <<proviso>> 时，<<first>>与<<second>>之间的决策边界为 <<equation>>。
answer_sides: 决策边界为 <<equation>>：在 <<x>> 较大的一侧，<<larger>>较优；在另一侧，<<smaller>>较优。
everywhere: 无法画出决策边界：<<first>>与<<second>>处处不分优劣。
nowhere: 不存在决策边界：<<first>>处处优于<<second>>。
region: 一个决策的决策域，就是它优于其他所有决策的区域。
region_answer: 当 <<region>> 时，判为<<decision>>。
factored: 上式是两个一次因式之积，因此在两条直线上为零：
answer_lines: <<first>>与<<second>>之间的决策边界由直线 <<lines>> 组成。
answer_closed: 决策边界为 <<equation>>：在其内部<<inside>>较优，在其外部<<outside>>较优。
