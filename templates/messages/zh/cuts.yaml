lead: 决策只可能在边界函数变号处改变。
lead_several: 分界点是边界函数变号、且没有第三个决策更优的点。
given: 给定规则的分界点，是在各类可能的取值范围内，规则的条件由成立变为不成立的点。
no_change: 函数 <<function>> 为常数，因此不产生分界点。
equal_variances: 方差相等时，该点是两均值的中点再加上一个对数偏移项：
square: 方程 $<<function>> = 0$ 没有一次项，可直接解出平方项。
quadratic: 方程 $<<function>> = 0$ 是二次方程 $A <<x>>^2 + B <<x>> + C = 0$，其中 <<coefficients>>。其判别式为：
no_real_root: 判别式为负，因此没有实根。
tangent: 判别式为零，因此函数只与横轴相切而不变号。
on: 当 <<interval>> 时
everywhere: 在整个实轴上
positive: <<where>>，<<function>> 恒为正。
negative: <<where>>，<<function>> 恒为负。
touches: <<where>>，<<function>> 只与横轴相切而不变号。
zero: <<where>>，<<function>> 恒为零，即两个决策持平。
solved: <<where>>，方程 $<<function>> = 0$ 即：
numerical: <<where>>，方程 $<<function>> = 0$ 未找到闭式解，故用数值方法求解。以下各位数字已由区间运算验证：
by_values: 特征是离散的，因此逐个取值判断 <<function>> 的符号。
outside: 根 <<root>> 不在各类可能的取值范围内部，因此不是分界点。
third_is_better: 在 <<root>> 处，第三个决策优于这两者，因此该点不是分界点。
edge: 决策在 <<at>> 处改变，该点是某个密度的起点、终点或分段点。
gap: 各类都不在 <<left>> 与 <<right>> 之间取值，而两侧的决策不同，因此把分界点取在正中间。
between_values: 决策在 <<left>> 与 <<right>> 之间改变，因此取其中点为分界点。
none: 没有分界点：决策处处相同。
so_one: 综上，只有一个分界点：
so_several: 综上，分界点为：
answer_one: 分界点为 <<cuts>>。
answer_several: 分界点为 <<cuts>>。
regions: 相邻两个分界点之间决策不变，由各边界函数的符号即可确定。
regions_tested: 相邻分界点之间决策不变，因此每个区间只需检验一个点。边界函数为正，表示它所比较的两个决策中前者较优。
regions_given: 各区间上的决策由规则的条件给出。
interval: 区间
test_point: 检验点
decision: 决策
tied: <<decisions>>持平
stretch: <<where>> 时为<<decision>>
answer_regions: 决策结果：<<stretches>>。
always: 无论观测值如何，都判为<<decision>>。
all_tied: 无论观测值如何，结果都是<<decision>>。
never: 决策<<decision>>在任何地方都不是唯一最优的，因此其决策域为空。
region: 一个决策的决策域由它占优的各区间组成。
region_given: 各决策域可由给定规则直接得出。
given_decision: 观测值 <<observed>> 满足条件 <<region>>，按规则判为<<decision>>。
