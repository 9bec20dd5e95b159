mean_covariance: 计算两个正态类的巴氏距离，要用到两类协方差矩阵的平均。
distance_common: 两类的协方差矩阵相同，巴氏距离只来自均值之差。
distance_normal: 巴氏距离由两项组成，一项反映均值的差异，另一项反映协方差的差异。
coefficient: 巴氏系数衡量两类的重叠程度。
coefficient_of_features: 巴氏系数衡量两类的重叠程度。特征相互独立时，它等于各特征的巴氏系数之积。
numerically: 没有闭式表达的部分用数值方法计算。
distance: 巴氏距离是该系数的负对数。
bhattacharyya: 两数中的较小者不超过它们的几何平均。将此用于联合概率密度，得到最小错误率的上界：
chernoff: 当 $0 \le s \le 1$ 时，有 $\min(u, v) \le u^{s} v^{1-s}$。将此用于联合概率密度，得到最小错误率的上界：
no_prior: 有一类的先验概率为 0，因此最优指数把全部权重放在该类上。
exponent_common: 两类的协方差矩阵相同时，$k(s) = s(1 - s)\Delta^2/2$。此时上界的对数是 $s$ 的二次函数，它在 $[0, 1]$ 上的最小值点为：
exponent_normal: 对于正态类，记 <<mixed>>，有：
exponent_solved: '上界的对数是 $s$ 的凸函数，最小值在导数为零处取得，否则在 $[0, 1]$ 的端点取得：'
exponent_searched: 上界的对数是 $s$ 的凸函数，用数值搜索求得其最小值点：
chernoff_value: 取此指数，切尔诺夫界为：
