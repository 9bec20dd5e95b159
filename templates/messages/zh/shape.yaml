line: 一条直线
parallel_lines: 两条平行直线
crossing_lines: 两条相交直线
parabola: 抛物线
circle: 圆
ellipse: 椭圆
hyperbola: 双曲线
point: 一个点
empty: 空集
everywhere: 整个空间
hyperplane: 超平面
quadric: 二次曲面
answer: 决策边界是<<shape>>。
answer_pair: <<first>>与<<second>>之间的决策边界是<<shape>>。
constant: 边界函数与特征无关。
linear: 边界函数不含二次项。
quadratic: 边界函数含有二次项。
matrix: 边界的形状由二次项的系数矩阵 $\mathbf{A}$ 决定：
centre: 中心（梯度为零的点）为 <<centre>>，该处的函数值为 <<value>>。
because_parabola: 行列式为零，且函数沿另一个方向是线性的，故为抛物线。
because_one_direction: 行列式为零，且函数只沿一个方向变化，因此该二次式的每个根给出一条直线。
because_circle: 该矩阵是单位阵的倍数，且中心处的函数值与该倍数异号，故为圆。
because_ellipse: 行列式为正，且中心处的函数值与对角元素异号，故为椭圆。
because_point: 行列式为正，且函数在中心处为零，因此在其他各点都不为零。
because_empty: 行列式为正，且中心处的函数值与对角元素同号，因此函数处处不为零。
because_hyperbola: 行列式为负，且中心不在边界上，故为双曲线。
because_crossing: 行列式为负，且中心在边界上，因此双曲线退化为它的两条渐近线。
